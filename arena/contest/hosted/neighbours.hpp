/// Chooses a version's next opponent on a hosted contest's ladder.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>

namespace sungka::arena {

struct Contender {
    int bot = 0;
    bool is_house = false;
    bool is_busy = false;          ///< its team has its share of the slots already
    double seconds = 0;            ///< that a house bot thought in its last pair
    std::int64_t pairs = 0;        ///< played, or in play
    std::int64_t rated_pairs = 0;  ///< those that its place in the ranking rests on
    const std::map<int, std::int64_t>* met = nullptr;  ///< pairs by opponent; null for a house bot
};

/// The place in `ranking` of the bot that the version at `place` is to meet now. Empty if it has
/// had its `owed` pairs and has met both its neighbours, or must wait for a fit.
///
/// A new version first meets house bots, the quickest first, which ties it to the others' scale.
/// Then it meets those near it in rank, the nearest most often.
std::optional<std::size_t> choose_opponent(std::span<const Contender> ranking, std::size_t place,
                                           std::int64_t owed);

}  // namespace sungka::arena
