#include "arena/analysis/judged_game.hpp"

#include <algorithm>

#include <sungka/game.hpp>

namespace sungka::arena {
namespace {

/// An estimate that rounds to a draw is not yet a loss.
bool is_losing(double margin) {
    return margin < -0.5;
}

}  // namespace

std::vector<JudgedMove> judged_moves(std::int64_t game, const GameRecord& record,
                                     const std::vector<MoveVerdict>& verdicts) {
    std::vector<JudgedMove> moves;
    Game course(record.start);
    int played = 0;
    for (const MoveVerdict& verdict : verdicts) {
        for (; played + 1 < verdict.ply; ++played) course.play(record.plies[played].move);
        const Ply& ply = record.plies[played];
        moves.push_back({game, record.entrants[index_of(ply.side)], course.position(), verdict});
        if (ply.score) moves.back().score = *ply.score / 100.0;
    }
    return moves;
}

GamePhase phase_of(const Position& position) {
    if (position.phase() == Phase::open) return GamePhase::race;
    if (position.phase() == Phase::solo) return GamePhase::solo;
    const int thirds = 3 * position.shells_in_play();
    const int total = position.rules().total_shells();
    if (thirds > 2 * total) return GamePhase::opening;
    return thirds > total ? GamePhase::middle : GamePhase::endgame;
}

std::optional<LostGame> how_lost(std::int64_t game, const GameRecord& record, Side side,
                                 const std::vector<JudgedMove>& moves) {
    if (record.forfeits[index_of(side)]) {
        return LostGame{game, LostGame::Cause::forfeit, static_cast<int>(record.plies.size()) + 1,
                        record.final};
    }
    if (record.margin.value_or(0) * (side == Side::south ? 1 : -1) >= 0) return std::nullopt;

    const auto holds = [](const JudgedMove& move) { return !is_losing(move.verdict.value); };
    const auto last_held = std::find_if(moves.rbegin(), moves.rend(), holds);
    const bool ever_held = last_held != moves.rend();
    auto fatal = ever_held ? std::prev(last_held.base()) : moves.begin();
    // Estimates can drift below 0 with no move to blame. The costliest from there on is then taken.
    if (!ever_held || !fatal->verdict.is_costly() || !is_losing(fatal->kept())) {
        fatal = std::max_element(fatal, moves.end(), [](const auto& one, const auto& other) {
            return one.verdict.loss < other.verdict.loss;
        });
    }
    const auto cause = ever_held ? LostGame::Cause::move : LostGame::Cause::opening;
    if (fatal == moves.end() || fatal->verdict.loss == 0)
        return LostGame{game, cause, 0, record.start};
    return LostGame{game, cause, fatal->verdict.ply, fatal->position, *fatal};
}

}  // namespace sungka::arena
