/// A suite of the worst mistakes that an analysis has proved.
#pragma once

#include "arena/analysis/bot_review.hpp"

namespace sungka::arena {

class MistakeSuite {
public:
    static constexpr std::size_t most_positions = 100;

    /// An estimate is never taken: it could call a good move wrong, or leave out a right one.
    void offer(const JudgedMove& move) {
        if (move.verdict.exact) worst_.offer(move, move.verdict.loss);
    }

    std::int64_t size() const { return std::ssize(worst_.moves()); }
    std::string text(const Rules& rules) const;

    /// Throws InputError rather than replace other contents, which the user may have typed.
    void write(const std::string& path, const Rules& rules) const;

private:
    TopMoves worst_{most_positions};
};

}  // namespace sungka::arena
