/// What the verdicts on one bot's moves add up to.
#pragma once

#include <cmath>

#include "arena/analysis/judged_game.hpp"

namespace sungka::arena {

/// The few moves that come first by some measure, each from a different position.
class TopMoves {
public:
    explicit TopMoves(std::size_t most) : most_(most) {}

    /// Of equal moves, the earlier stays ahead. A `size` of 0 is never kept.
    void offer(const JudgedMove& move, double size);

    /// The largest first.
    const std::vector<JudgedMove>& moves() const { return moves_; }

private:
    std::size_t most_;
    std::vector<JudgedMove> moves_;
    std::vector<double> sizes_;
};

struct LossTotals {
    std::int64_t moves = 0;
    std::int64_t exact = 0;
    double loss = 0;

    void add(const MoveVerdict& verdict);
    double mean() const { return moves == 0 ? 0 : loss / moves; }
};

class BotReview {
public:
    static constexpr std::size_t most_listed = 10;

    /// `moves` are all of that side's.
    void add_game(std::int64_t game, const GameRecord& record, Side side,
                  const std::vector<JudgedMove>& moves);

    /// Half of the 95% interval of the mean loss. It takes games as independent, and not moves.
    std::optional<double> error95() const;

    std::int64_t games = 0;
    LossTotals totals;
    std::array<LossTotals, names_of(GamePhase{}).size()> phases;
    TopMoves worst{most_listed};
    TopMoves misjudged{most_listed};  ///< by the gap between its score and the judge's
    std::vector<LostGame> lost;

private:
    // Sums over the games, of each game's loss and count of moves.
    double loss_squares_ = 0;
    double move_squares_ = 0;
    double products_ = 0;
};

}  // namespace sungka::arena
