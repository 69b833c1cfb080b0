#include "arena/player/checker_probes.hpp"

#include <algorithm>

#include <sungka/game.hpp>
#include <sungka/random.hpp>

namespace sungka::arena {
namespace {

using namespace std::chrono_literals;
using Positions = std::vector<Position>;

constexpr std::size_t sampled_positions = 5000;

/// Every position of some random games, in the order of play. Final positions are included.
Positions sample_games(const Rules& rules) {
    Random random(1);
    Positions positions;
    while (positions.size() < sampled_positions) {
        Game game{Position(rules)};
        positions.push_back(game.position());
        while (!game.position().over() && positions.size() < sampled_positions) {
            game.play(random.pick(game.position().legal_moves()));
            positions.push_back(game.position());
        }
    }
    return positions;
}

/// For each side, the wanted position with the fewest moves, where a wrong move is most likely to
/// be illegal.
template <class Wanted>
Positions for_each_side(const Positions& sample, Wanted wanted) {
    Positions found;
    for (const Side side : {Side::south, Side::north}) {
        const Position* best = nullptr;
        for (const Position& position : sample) {
            if (position.over() || position.mover() != side || !wanted(position)) continue;
            if (best == nullptr || position.legal_moves().size() < best->legal_moves().size()) {
                best = &position;
            }
        }
        if (best != nullptr) found.push_back(*best);
    }
    return found;
}

/// Whether a bot that reads the wrong row, or its own row backwards, would play an illegal move.
bool tells_rows_apart(const Position& position) {
    const Side other = opponent(position.mover());
    return position.phase() == Phase::play &&
           std::ranges::none_of(position.legal_moves(), [&](Move move) {
               return position.hole(other, move) > 0 ||
                      position.is_legal(position.rules().holes + 1 - move);
           });
}

Positions extra_turn(const Positions& sample) {
    const auto first =
        std::ranges::adjacent_find(sample, [](const Position& before, const Position& after) {
            return before.phase() == Phase::play && after.phase() == Phase::play &&
                   before.mover() == after.mover();
        });
    return first == sample.end() ? Positions{} : Positions(first, first + 2);
}

}  // namespace

std::vector<Probe> probes_for(const Rules& rules) {
    // Most probes use only round 1, so that a bug in handling a series does not make them fail.
    Rules one_round = rules;
    one_round.rounds = 1;
    const Positions sample = sample_games(one_round);
    const Positions series = sample_games(rules);
    const Position& start = sample[0];
    if (start.over()) return {};  // a fixed race can finish the game on the smallest boards
    const Positions opening = start.phase() == Phase::open
                                  ? Positions{start, start.shown_to(Side::north)}
                                  : Positions{start};
    const auto in_play = std::ranges::find(sample, Phase::play, &Position::phase);
    const Positions early{in_play == sample.end() ? start : *in_play};

    const Limits brief{.move_time = 20ms};
    const Limits clock{.time = {500ms, 500ms}, .increment = {10ms, 10ms}};
    const Limits period{.time = {500ms, 500ms}, .moves_to_go = 20};
    const auto has_burnt_hole = [](const Position& position) {
        return position.burnt(position.mover(), 1);
    };
    const auto is_solo = [](const Position& position) { return position.phase() == Phase::solo; };
    const auto is_later = [](const Position& position) {
        return position.round() > 1 &&
               (position.rules().series != Series::surplus || position.lead() < 0);
    };

    std::vector<Probe> probes{
        {"movetime", early, Limits{.move_time = 50ms},
         "Answer \"go movetime MS\" with \"bestmove N\" within MS milliseconds.", true},
        {"clock", early, clock,
         "p1time is all that South has left for the game and p2time is North's, in milliseconds. "
         "Spend a small part of yours."},
        {"movestogo", early, period, "Skip the words of \"go\" that you do not know."},
        {"nodes", early, Limits{.nodes = 200},
         "\"go nodes N\" gives no time. Answer it anyway, after N positions or fewer."},
        {"depth", early, Limits{.depth = 2},
         "\"go depth N\" gives no time. Answer it anyway, looking N moves ahead or fewer."},
        {"both sides", for_each_side(sample, tells_rows_apart), brief,
         "The position is SOUTH/STORE/NORTH/STORE, then the mover, s or n. Each row lists its "
         "owner's holes from 1, and a bot is asked even when it has one move."},
        {"extra turn", extra_turn(sample), brief,
         "A bot may be asked twice in a row. Take the mover from each position."},
        {"opening", opening, brief,
         "In phase \"open\" each bot is shown the untouched board with itself as mover, and "
         "answers with one hole as usual.",
         true},
        {"solo", for_each_side(sample, is_solo), brief,
         "In phase \"solo\" the opponent's row is empty and the game goes on."},
        {"burnt holes", for_each_side(series, has_burnt_hole), brief,
         "A burnt hole is written x. It keeps its number, and is never played or sown."},
        {"later rounds", for_each_side(series, is_later), brief,
         "The last two words of a position are the round and the lead, which may be negative."},
    };
    std::erase_if(probes, [](const Probe& probe) { return probe.positions.empty(); });
    return probes;
}

}  // namespace sungka::arena
