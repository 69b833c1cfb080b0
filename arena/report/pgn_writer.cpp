#include "arena/report/pgn_writer.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "arena/base/display.hpp"
#include "arena/report/opening_source.hpp"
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

PgnWriter::PgnWriter(const Plan& plan, std::string_view started)
    : plan_(plan),
      date_(started.substr(0, started.find('T'))),
      rules_(plan.rules.full_form()),
      opening_source_(opening_source(plan)) {
    std::ranges::replace(date_, '-', '.');
}

std::string PgnWriter::text_of(const PairRecord& pair) {
    std::string text;
    for (const int leg : {0, 1}) {
        add_tags(text, pair, leg);
        text += '\n';
        add_moves(text, pair.games[leg]);
        text += "\n\n";
    }
    return text;
}

void PgnWriter::add_tags(std::string& text, const PairRecord& pair, int leg) {
    const GameRecord& game = pair.games[leg];
    const auto add = [&](PgnTag tag, std::string_view value) {
        add_tag(text, name_of(tag), value);
    };
    add(PgnTag::event, fmt::format("Sungka {}", plan_.format));
    add_tag(text, "Site", "?");
    add_tag(text, "Date", date_);
    add_tag(text, "Round", fmt::format("{}.{}", pair.label.number, leg + 1));
    add(PgnTag::white, plan_.entrants[game.entrants[0]].name);
    add(PgnTag::black, plan_.entrants[game.entrants[1]].name);
    add(PgnTag::result, result_of(game));
    add(PgnTag::variant, pgn_variant);
    add(PgnTag::rules, rules_);
    add(PgnTag::opening, game.start.fen());
    add(PgnTag::opening_source, opening_source_);
    add(PgnTag::pair, std::to_string(pair.label.number));
    if (game.margin) add(PgnTag::margin, std::to_string(*game.margin));
    add(PgnTag::scoring, name_of(plan_.scoring));
    PlayerTags& white = tags_of(game.entrants[0], pair.label.number);
    PlayerTags& black = tags_of(game.entrants[1], pair.label.number);
    add(PgnTag::white_identity, white.identity);
    add(PgnTag::black_identity, black.identity);
    if (!white.files.empty()) add(PgnTag::white_files, white.files);
    if (!black.files.empty()) add(PgnTag::black_files, black.files);
    if (!white.late_files.empty()) add(PgnTag::white_late_files, white.late_files);
    if (!black.late_files.empty()) add(PgnTag::black_late_files, black.late_files);
    white.drop_list_of_late_files();
    black.drop_list_of_late_files();
    if (game.forfeits[0]) add(PgnTag::white_forfeit, name_of(game.forfeits[0]->cause));
    if (game.forfeits[1]) add(PgnTag::black_forfeit, name_of(game.forfeits[1]->cause));
}

PlayerTags& PgnWriter::tags_of(int bot, std::int64_t pair) {
    const Entrant& entrant = plan_.entrants[bot];
    const Program& program = entrant.program_in(pair);
    return players_.try_emplace(&program, entrant, program).first->second;
}

}  // namespace sungka::arena
