/// Fits the network's weights to examples, by Adam.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include <sungka/random.hpp>

#include "bots/sigay/network.hpp"

namespace sungka::sigay {

/// A board as `Features` shows it, and what it proved to be worth, in shells.
struct Example {
    std::array<std::uint8_t, 2 * max_holes + 2> choices;
    std::uint8_t stage;
    float value;
};

class Learner {
public:
    Learner(const Rules& rules, Random& random);

    /// One step on a batch drawn from `examples`. Returns its mean error, in shells.
    double step(std::span<const Example> examples, float rate, Random& random);

    Network network() const;

    static constexpr int batch_size = 1024;

private:
    float add_gradient(const Example& example);
    void apply_gradient(float rate);

    Rules rules_;
    int input_rows_;
    std::vector<float> weights_;

    /// The weights as the bot will have them. Errors are measured with these, so that the network
    /// learns to live with the rounding.
    std::vector<float> rounded_;
    std::vector<float> gradient_;
    std::vector<float> mean_;
    std::vector<float> mean_square_;
};

}  // namespace sungka::sigay
