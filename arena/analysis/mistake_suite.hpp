/// A suite of the worst mistakes that an analysis has proved.
#pragma once

#include "arena/analysis/bot_review.hpp"

namespace sungka::arena {

class MistakeSuite {
public:
    static constexpr std::size_t most_positions = 100;

    /// An estimate is never taken: it could call a good move wrong, or leave out a right one. Nor
    /// is a move of a round that sets up the next, since a proof covers only its own round.
    void offer(const JudgedMove& move) {
        const Rules& rules = move.position.rules();
        const bool ends_alone =
            rules.series == Series::surplus || move.position.round() == rules.rounds;
        if (move.verdict.exact && ends_alone) worst_.offer(move, move.verdict.loss);
    }

    std::int64_t size() const { return std::ssize(worst_.moves()); }
    std::string text(const Rules& rules) const;

    /// Throws InputError rather than replace other contents, which the user may have typed.
    void write(const std::string& path, const Rules& rules) const;

private:
    TopMoves worst_{most_positions};
};

}  // namespace sungka::arena
