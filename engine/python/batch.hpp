/// Many games under the same rules, which all move at once.
#pragma once

#include <cstdint>
#include <mutex>
#include <span>
#include <vector>

#include "engine/python/game_state.hpp"
#include "engine/python/observation.hpp"

namespace sungka::python {

/// No game in it is ever over. Any thread may call it: each call holds the batch's lock.
class Batch {
public:
    static constexpr int max_size = 10'000'000;

    Batch(const Rules& rules, std::size_t size);
    Batch(const Batch& other);

    std::size_t size() const { return games_.size(); }
    const Rules& rules() const { return start_.position().rules(); }

    GameState game(std::size_t index) const;

    /// Throws InputError if the game is over, or has other rules.
    void set_game(std::size_t index, const GameState& game);

    /// Drops every pending opening choice.
    void forget_choices();

    /// Plays one move in each game, and restarts those that end. Every span has `size()` items.
    /// Throws InputError, before it changes anything, if a move is not legal.
    void step(std::span<const std::int64_t> moves, std::span<std::int32_t> margins,
              std::span<bool> done);

    // Each of these writes one row for each game.
    void write_observations(Feature* rows) const;
    void write_legal(bool* rows) const;
    void write_movers(std::int8_t* rows) const;
    void write_random_moves(std::uint64_t seed, std::int8_t* rows) const;

private:
    void require_legal(std::span<const std::int64_t> moves) const;

    const GameState start_;
    std::vector<GameState> games_;
    mutable std::mutex mutex_;
};

}  // namespace sungka::python
