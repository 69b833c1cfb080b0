#include "arena/report/csv_games.hpp"

#include <fmt/core.h>

#include "arena/report/csv.hpp"

namespace sungka::arena {

std::string csv_of(const Plan& plan, const PairRecord& pair) {
    std::string lines;
    for (const int leg : {0, 1}) {
        const GameRecord& game = pair.games[leg];
        std::string moves;
        for (const Ply& ply : game.plies) {
            if (!moves.empty()) moves += ' ';
            append_number(moves, ply.move);
        }
        lines += fmt::format(
            "{},{},{},{},{},{},{},{},{},{},{}\n", pair.game_id(leg), pair.label.number,
            csv_field(plan.rules.full_form()), csv_field(plan.entrants[game.entrants[0]].name),
            csv_field(plan.entrants[game.entrants[1]].name), csv_field(game.start.fen()),
            csv_field(game.final.fen()), moves, game.margin ? std::to_string(*game.margin) : "",
            game.winner(), name_of(game.termination()));
    }
    return lines;
}

}  // namespace sungka::arena
