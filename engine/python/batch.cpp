#include "engine/python/batch.hpp"

#include <cassert>
#include <string>
#include <type_traits>
#include <utility>

#include <sungka/random.hpp>

namespace sungka::python {
namespace {

[[noreturn]] void refuse_batch_move(std::size_t index, GameState game, std::int64_t move) {
    std::string cause = std::to_string(move) + " is not a hole number";
    try {
        // Let the engine word the refusal, on a copy of the game.
        if (std::in_range<Move>(move)) game.play(static_cast<Move>(move));
    } catch (const InputError& error) {
        cause = error.what();
    }
    throw InputError("game " + std::to_string(index) + ": " + cause);
}

/// Calls `work` with the number of holes as a constant. Unrolled loops write a row much faster.
template <int Holes = min_holes, class Work>
void with_constant_holes(int holes, Work work) {
    if (holes == Holes) return work(std::integral_constant<int, Holes>{});
    if constexpr (Holes < max_holes) with_constant_holes<Holes + 1>(holes, work);
}

}  // namespace

Batch::Batch(const Rules& rules, std::size_t size) : start_(Position(rules)), games_(size, start_) {
    assert(!start_.position().over());
}

Batch::Batch(const Batch& other) : start_(other.start_) {
    const std::lock_guard lock(other.mutex_);
    games_ = other.games_;
}

GameState Batch::game(std::size_t index) const {
    assert(index < size());
    const std::lock_guard lock(mutex_);
    return games_[index];
}

void Batch::set_game(std::size_t index, const GameState& game) {
    assert(index < size());
    if (game.position().rules() != rules()) {
        throw InputError("the game has the rules " + game.position().rules().short_form() +
                         ", and the batch has " + rules().short_form());
    }
    if (game.position().over()) throw InputError("a batch cannot hold a game that is over");
    const std::lock_guard lock(mutex_);
    games_[index] = game;
}

void Batch::forget_choices() {
    const std::lock_guard lock(mutex_);
    for (GameState& game : games_) game = GameState(game.position());
}

void Batch::require_legal(std::span<const std::int64_t> moves) const {
    for (std::size_t index = 0; index < moves.size(); ++index) {
        const std::int64_t move = moves[index];
        if (!std::in_range<Move>(move) ||
            !games_[index].position().is_legal(static_cast<Move>(move))) {
            refuse_batch_move(index, games_[index], move);
        }
    }
}

void Batch::step(std::span<const std::int64_t> moves, std::span<std::int32_t> margins,
                 std::span<bool> done) {
    assert(moves.size() == size() && margins.size() == size() && done.size() == size());
    const std::lock_guard lock(mutex_);
    require_legal(moves);
    for (std::size_t index = 0; index < moves.size(); ++index) {
        GameState& game = games_[index];
        game.play(static_cast<Move>(moves[index]));
        const bool over = game.position().over();
        done[index] = over;
        margins[index] = over ? game.position().margin() : 0;
        if (over) game = start_;
    }
}

void Batch::write_observations(Feature* rows) const {
    const std::lock_guard lock(mutex_);
    with_constant_holes(rules().holes, [this, rows](auto holes) {
        Feature* row = rows;
        for (const GameState& game : games_) {
            row = write_observation(game.position(), holes, game.position().mover(), row);
        }
    });
}

void Batch::write_legal(bool* rows) const {
    const std::lock_guard lock(mutex_);
    with_constant_holes(rules().holes, [this, rows](auto holes) {
        bool* __restrict cell = rows;
        for (const GameState& game : games_) {
            const Position& position = game.position();
            for (Move move = 1; move <= holes; ++move) *cell++ = position.is_legal(move);
        }
    });
}

void Batch::write_movers(std::int8_t* rows) const {
    const std::lock_guard lock(mutex_);
    for (const GameState& game : games_) *rows++ = index_of(game.position().mover());
}

void Batch::write_random_moves(std::uint64_t seed, std::int8_t* rows) const {
    const int holes = rules().holes;
    Random random(seed);
    const std::lock_guard lock(mutex_);
    for (const GameState& game : games_) {
        // `legal_moves` branches on each hole, which the processor cannot predict.
        Move moves[max_holes]{};
        int count = 0;
        for (Move move = 1; move <= holes; ++move) {
            moves[count] = move;
            count += game.position().is_legal(move);
        }
        *rows++ = moves[random.below(count)];
    }
}

}  // namespace sungka::python
