#include "arena/report/pgn_writer.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "arena/base/display.hpp"
#include "arena/report/pgn_reader.hpp"
#include "arena/stats/tally.hpp"

namespace sungka::arena {
namespace {

constexpr std::size_t widest_line = 79;

void add_tag(std::string& text, std::string_view name, std::string_view value) {
    text += fmt::format("[{} \"", name);
    for (const char letter : printable(value)) {
        if (letter == '"' || letter == '\\') text += '\\';
        text += letter;
    }
    text += "\"]\n";
}

std::string_view result_of(const GameRecord& game) {
    return game.margin ? pgn_results[halves_for(*game.margin)] : pgn_no_result;
}

/// Moves are not numbered: turns do not alternate, and a number would look like a move.
void add_moves(std::string& text, const GameRecord& game) {
    std::size_t line = text.size();
    const auto add_word = [&](std::string_view word) {
        if (text.size() + 1 + word.size() > line + widest_line) {
            text += '\n';
            line = text.size();
        }
        if (text.size() > line) text += ' ';
        text += word;
    };
    for (const Ply& ply : game.plies) add_word(std::to_string(ply.move));
    add_word(result_of(game));
}

}  // namespace

std::string short_identity(const Entrant& entrant) {
    return entrant.identity().substr(0, 16);
}

PgnWriter::PgnWriter(const Plan& plan, std::string_view started)
    : plan_(plan), date_(started.substr(0, started.find('T'))), rules_(plan.rules.full_form()) {
    std::ranges::replace(date_, '-', '.');
    for (const Entrant& entrant : plan.entrants) identities_.push_back(short_identity(entrant));
}

std::string PgnWriter::text_of(const PairRecord& pair) const {
    std::string text;
    for (const int leg : {0, 1}) {
        add_tags(text, pair, leg);
        text += '\n';
        add_moves(text, pair.games[leg]);
        text += "\n\n";
    }
    return text;
}

void PgnWriter::add_tags(std::string& text, const PairRecord& pair, int leg) const {
    const GameRecord& game = pair.games[leg];
    const auto add = [&](PgnTag tag, std::string_view value) {
        add_tag(text, name_of(tag), value);
    };
    add(PgnTag::event, fmt::format("Sungka {}", name_of(plan_.format)));
    add_tag(text, "Site", "?");
    add_tag(text, "Date", date_);
    add_tag(text, "Round", fmt::format("{}.{}", pair.label.number, leg + 1));
    add(PgnTag::white, plan_.entrants[game.entrants[0]].name);
    add(PgnTag::black, plan_.entrants[game.entrants[1]].name);
    add(PgnTag::result, result_of(game));
    add(PgnTag::variant, pgn_variant);
    add(PgnTag::rules, rules_);
    add(PgnTag::opening, game.start.fen());
    add(PgnTag::pair, std::to_string(pair.label.number));
    if (game.margin) add(PgnTag::margin, std::to_string(*game.margin));
    add(PgnTag::scoring, name_of(plan_.scoring));
    add(PgnTag::white_identity, identities_[game.entrants[0]]);
    add(PgnTag::black_identity, identities_[game.entrants[1]]);
    if (game.forfeits[0]) add(PgnTag::white_forfeit, name_of(game.forfeits[0]->cause));
    if (game.forfeits[1]) add(PgnTag::black_forfeit, name_of(game.forfeits[1]->cause));
}

}  // namespace sungka::arena
