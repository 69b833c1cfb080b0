/// A seeded stream of distinct, undecided positions, in constant memory.
#pragma once

#include <optional>
#include <vector>

#include <sungka/position.hpp>
#include <sungka/random.hpp>

namespace sungka::arena {

/// A pair is played from both seats, so a position with the sides swapped is the same opening.
std::uint64_t hash_for_mover(const Position& position);

/// A resumed run draws its openings again, so a release must not change this stream.
class RandomOpenings {
public:
    /// The first openings are `moves` random moves from the start. When those run out, more moves
    /// are used.
    RandomOpenings(const Rules& rules, std::uint64_t seed, int moves = 4);

    /// Empty once there are no more to be found.
    std::optional<Position> next();

private:
    std::optional<Position> draw();

    Position start_;
    Random random_;
    int moves_;
    int empty_lengths_ = 0;
    bool length_gave_one_ = false;

    /// One bit for each hash. A collision can skip a new position, but can never repeat one.
    std::vector<bool> seen_;
};

}  // namespace sungka::arena
