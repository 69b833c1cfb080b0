/// Searches for openings and their results, as they travel to and from workers.
#include <cassert>

#include <sungka/game.hpp>

#include "arena/model/codec.hpp"
#include "arena/model/json_forms.hpp"
#include "arena/model/opening_search.hpp"

namespace sungka::arena {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(SearchId, standard, index)

namespace {

/// This prefix comes before the JSON, so that search messages and pair messages can be told apart
/// without parsing.
constexpr std::string_view search_mark = "search ";

std::string marked(const json& value) {
    return std::string(search_mark) + json_text(value);
}

}  // namespace

bool is_about_search(std::string_view text) {
    return text.starts_with(search_mark);
}

std::string encode_search(const OpeningSearch& search) {
    return marked({{"id", search.id},
                   {"rules", search.rules.full_form()},
                   {"seed", search.seed},
                   {"judge_version", search.judge_version}});
}

OpeningSearch decode_search(std::string_view text) {
    assert(is_about_search(text));
    return read_json(text.substr(search_mark.size()), [](const json& value) {
        return OpeningSearch{
            value.at("id").get<SearchId>(), Rules::parse(value.at("rules").get<std::string>()),
            value.at("seed").get<std::uint64_t>(), value.at("judge_version").get<int>()};
    });
}

std::string encode_search_result(const SearchResult& result) {
    json value{{"id", result.id}};
    if (result.opening) {
        value["moves"] = result.opening->moves;
        value["margin"] = result.opening->margin;
    }
    return marked(value);
}

SearchResult decode_search_result(std::string_view text, const Rules& rules) {
    return read_json(text.substr(search_mark.size()), [&](const json& value) {
        SearchResult result{value.at("id").get<SearchId>()};
        if (!value.contains("moves")) return result;
        const auto moves = value.at("moves").get<std::string>();
        Game game{Position(rules)};
        game.play_all(moves);
        if (game.position().phase() != Phase::play || game.position().decided()) {
            throw InputError("the moves " + quote(moves) + " lead to no opening");
        }
        result.opening = {game.position(), value.at("margin").get<double>(), moves};
        return result;
    });
}

}  // namespace sungka::arena
