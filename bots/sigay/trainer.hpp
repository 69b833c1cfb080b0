/// Trains the network by self-play, starting from random weights.
#pragma once

#include <cstdint>
#include <functional>

#include "bots/sigay/network.hpp"

namespace sungka::sigay {

struct Training {
    int generations = 1000;
    int nodes = 100;  ///< for each move of self-play
    std::uint64_t seed = 1;
    int moves = 20'000;  ///< self-play moves in each generation
};

/// Called after each generation, with the network's mean error in shells.
using TrainingProgress = std::function<void(int generation, double error)>;

/// The same settings give the same weights.
Network train(const Rules& rules, const Training& training, const TrainingProgress& progress);

}  // namespace sungka::sigay
