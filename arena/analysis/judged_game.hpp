/// One bot's part in a game, with the judge's verdicts.
#pragma once

#include "arena/model/move_verdict.hpp"
#include "arena/model/records.hpp"

namespace sungka::arena {

struct JudgedMove {
    std::int64_t game = 0;
    int bot = 0;
    Position position;  ///< before the move
    MoveVerdict verdict;
    std::optional<double> score;  ///< the margin that the bot expected, in shells

    /// The judge's margin after the move.
    double kept() const { return verdict.value - verdict.loss; }
};

/// The moves of `record` that have a verdict. Throws InputError if a stored move is not legal.
std::vector<JudgedMove> judged_moves(std::int64_t game, const GameRecord& record,
                                     const std::vector<MoveVerdict>& verdicts);

/// A part of a round. The three in the middle each take a third of the shells in play.
enum class GamePhase { race, opening, middle, endgame, solo };

constexpr auto names_of(GamePhase /*phase*/) {
    return names("race", "opening", "middle", "endgame", "solo");
}

GamePhase phase_of(const Position& position);

/// Where a game was lost.
struct LostGame {
    enum class Cause {
        move,     ///< the bot could have drawn or won until this move
        opening,  ///< it was behind from its first move on, and this move was its costliest
        forfeit,
    };

    std::int64_t game = 0;
    Cause cause = Cause::move;
    int ply = 0;  ///< 0 if it gave up nothing
    Position position;
    std::optional<JudgedMove> move;
};

constexpr auto names_of(LostGame::Cause /*cause*/) {
    return names("move", "opening", "forfeit");
}

/// Empty unless `side` lost. `moves` are all of that side's.
std::optional<LostGame> how_lost(std::int64_t game, const GameRecord& record, Side side,
                                 const std::vector<JudgedMove>& moves);

}  // namespace sungka::arena
