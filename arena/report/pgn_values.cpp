#include "arena/report/pgn_values.hpp"

#include <fmt/core.h>

#include "arena/base/display.hpp"
#include "arena/base/errors.hpp"
#include "arena/report/pgn_text.hpp"

namespace sungka::arena {
namespace {

/// A forfeit, as in "+:-", "-/+" or "0-0".
bool is_unplayed(std::string_view result) {
    std::string signs(result);
    for (const std::string_view filler :
         {" ", "\u00a0", "\u2010", "\u2011", "\u2013", "\u2014", "\u2212"}) {
        for (auto at = signs.find(filler); at != std::string::npos; at = signs.find(filler, at)) {
            signs.erase(at, filler.size());
        }
    }
    if (signs == "00" || signs == "0-0" || signs == "0:0") return true;
    return !signs.empty() && signs.find_first_not_of("+-:/") == std::string::npos;
}

std::optional<int> halves_in(std::string_view result) {
    for (const int halves : {0, 1, 2}) {
        if (result == pgn_results[halves]) return halves;
    }
    for (std::size_t at = 1; at < result.size(); ++at) {
        const auto found = result_around(result, at);
        if (found && found->start == 0 && found->end == result.size()) return found->halves;
    }
    for (const std::string_view draw : {"1/2", "½", "=", "=-=", "draw"}) {
        if (equal_ignoring_case(result, draw)) return 1;
    }
    if (valid_utf8(result) != result) {
        throw InputError(fmt::format(
            "the result {} is not UTF-8. Give the file's encoding, as in --encoding latin1",
            quote(valid_utf8(result))));
    }
    if (result == pgn_no_result || result.empty() || result == "?" || is_unplayed(result)) {
        return std::nullopt;
    }
    throw InputError("Result must be 1-0, 0-1, 1/2-1/2 or *, not " + quote(result));
}

/// Move numbers and annotations that an editor added are skipped.
std::vector<Move> moves_in(std::string_view text) {
    std::vector<Move> moves(text.size() / 2 + 1);
    std::size_t count = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::size_t start = at;
        Move move = 0;
        for (; at < text.size() && text[at] >= '0' && text[at] <= '9' && at < start + 2; ++at) {
            move = 10 * move + (text[at] - '0');
        }
        const std::size_t digits_end = at;
        while (at < text.size() && !is_blank(text[at])) ++at;
        if (at > start && at == digits_end) moves[count++] = move;
    }
    moves.resize(count);
    return moves;
}

}  // namespace

std::string_view required_tag(const PgnGame& game, PgnTag tag) {
    if (!game[tag]) throw InputError(fmt::format("it has no {} tag", name_of(tag)));
    return *game[tag];
}

std::optional<PgnPlayer> player_of(const PgnGame& game, Side side) {
    const bool is_white = side == Side::south;
    const std::string_view name = required_tag(game, is_white ? PgnTag::white : PgnTag::black);
    const auto value = [&](PgnTag whites, PgnTag blacks) {
        return trim_typed(game[is_white ? whites : blacks].value_or(""));
    };
    if (const auto identity = value(PgnTag::white_identity, PgnTag::black_identity);
        !identity.empty()) {
        return PgnPlayer{name, identity, value(PgnTag::white_files, PgnTag::black_files),
                         value(PgnTag::white_late_files, PgnTag::black_late_files)};
    }
    const std::string_view typed = trim_typed(name);
    if (typed.empty() || typed == "?") return std::nullopt;
    return PgnPlayer{typed};
}

std::optional<int> white_halves_of(const PgnGame& game) {
    const std::string_view result = trim_typed(game[PgnTag::result].value_or(""));
    const auto tagged = halves_in(result);
    const auto ended = halves_in(game.ending);
    if (tagged && ended && tagged != ended) {
        throw InputError(fmt::format("its Result is {}, but its moves end in {}",
                                     pgn_results[*tagged], game.ending));
    }
    return tagged || is_unplayed(result) ? tagged : ended;
}

Scoring scoring_of(const PgnGame& game) {
    const auto& scoring = game[PgnTag::scoring];
    return scoring ? enum_named<Scoring>(name_of(PgnTag::scoring), *scoring) : Scoring::game;
}

void add_own_values(const PgnGame& game, const Rules& rules, GameOutcome& outcome) {
    for (const int side : {0, 1}) {
        const PgnTag tag = side == 0 ? PgnTag::white_forfeit : PgnTag::black_forfeit;
        if (game[tag]) outcome.forfeits[side] = enum_named<Termination>(name_of(tag), *game[tag]);
    }
    outcome.margin_is_sign = !game[PgnTag::margin] && !game[PgnTag::pair];
    if (outcome.margin && !outcome.margin_is_sign) {
        const int largest = rules.largest_margin();
        const auto margin = static_cast<int>(whole_number(
            name_of(PgnTag::margin), required_tag(game, PgnTag::margin), -largest, largest));
        if (halves_for(margin) != halves_for(*outcome.margin)) {
            throw InputError(fmt::format("its Margin, {}, does not fit its Result", margin));
        }
        outcome.margin = margin;
    }
    outcome.set_course(moves_in(game.moves));
}

}  // namespace sungka::arena
