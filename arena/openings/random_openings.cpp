#include "arena/openings/random_openings.hpp"

#include <sungka/game.hpp>

#include "arena/stats/tally.hpp"

namespace sungka::arena {
namespace {

/// 4 MiB, which is room for some 30 million openings.
constexpr std::size_t hash_bits = std::size_t{1} << 25;

/// A number of moves counts as used up after this many draws in a row gave nothing new.
constexpr int most_idle_draws = 200;
constexpr int most_empty_lengths = 16;

}  // namespace

std::uint64_t hash_for_mover(const Position& position) {
    std::uint64_t hash = 0;
    for (const Side side : {position.mover(), opponent(position.mover())}) {
        for (int hole = 1; hole <= position.rules().holes; ++hole) {
            hash = chain_hash(hash, position.hole(side, hole));
        }
        hash = chain_hash(hash, position.store(side));
    }
    return hash;
}

RandomOpenings::RandomOpenings(const Rules& rules, std::uint64_t seed, int moves)
    : start_(rules), random_(seed), moves_(moves), seen_(hash_bits) {}

std::optional<Position> RandomOpenings::next() {
    while (empty_lengths_ < most_empty_lengths) {
        for (int attempt = 0; attempt < most_idle_draws; ++attempt) {
            const auto position = draw();
            if (!position) continue;
            auto seen = seen_[hash_for_mover(*position) % hash_bits];
            if (seen) continue;
            seen = length_gave_one_ = true;
            return position;
        }
        empty_lengths_ = length_gave_one_ ? 0 : empty_lengths_ + 1;
        length_gave_one_ = false;
        ++moves_;
    }
    return std::nullopt;
}

std::optional<Position> RandomOpenings::draw() {
    Game game(start_);
    for (int move = 0; move < moves_ && !game.position().over(); ++move) {
        game.play(random_.pick(game.position().legal_moves()));
    }
    if (game.choice_pending() || game.position().decided()) return std::nullopt;
    return game.position();
}

}  // namespace sungka::arena
