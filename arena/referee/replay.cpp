#include "arena/referee/replay.hpp"

#include <fmt/core.h>
#include <sungka/game.hpp>

#include "arena/base/errors.hpp"

namespace sungka::arena {
namespace {

void check_game(const GameRecord& record) {
    Game game(record.start);
    int number = 0;
    for (const Ply& ply : record.plies) {
        at_place(fmt::format("move {}", ++number), [&] {
            const Side due = game.position().mover();
            game.play(ply.move);
            if (ply.side != due) throw InputError("the wrong player made it");
        });
    }
    const Position& end = game.position();
    if (end != record.final) {
        throw InputError("the moves lead to " + end.fen() + ", not to " + record.final.fen());
    }
    if (record.termination() == Termination::normal && !end.over()) {
        throw InputError("it stops before its end, and nobody forfeited");
    }
    // Only a bot that could not be made ready forfeits out of turn.
    if (!record.plies.empty() && record.termination() != Termination::normal &&
        (end.over() || record.forfeits[index_of(opponent(end.mover()))])) {
        throw InputError("the player who forfeited was not due to move");
    }
    if (record.margin != record.expected_margin()) {
        throw InputError("the margin is not the one that its ending gives");
    }
}

}  // namespace

void check_by_replay(const PairRecord& pair) {
    for (const int leg : {0, 1}) {
        at_place(fmt::format("game {}", pair.game_id(leg)), [&] { check_game(pair.games[leg]); });
    }
    const auto& [first, second] = pair.games;
    if (first.start != second.start || first.entrants[0] != second.entrants[1] ||
        first.entrants[1] != second.entrants[0]) {
        throw InputError(fmt::format("pair {}: its games are not one opening from both seats",
                                     pair.label.number));
    }
}

}  // namespace sungka::arena
