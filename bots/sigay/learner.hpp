/// Fits the network's weights to examples with the Adam optimizer.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include <sungka/random.hpp>

#include "bots/sigay/network.hpp"

namespace sungka::sigay {

/// A training example: the features of a board, and its target value in shells.
struct Example {
    std::array<std::uint8_t, 2 * max_holes + 2> choices;
    std::uint8_t stage;
    float value;
};

class Learner {
public:
    Learner(const Rules& rules, Random& random);

    /// Takes one gradient step on a random batch of `examples`. Returns its mean error, in shells.
    double step(std::span<const Example> examples, float rate, Random& random);

    Network network() const;

    static constexpr int batch_size = 1024;

private:
    float add_gradient(const Example& example);
    void apply_gradient(float rate);

    Rules rules_;
    int input_rows_;
    std::vector<float> weights_;

    /// The weights rounded to bytes, as the bot uses them. Errors are measured with these, so that
    /// training makes up for the rounding.
    std::vector<float> rounded_;
    std::vector<float> gradient_;
    std::vector<float> mean_;
    std::vector<float> mean_square_;
};

}  // namespace sungka::sigay
