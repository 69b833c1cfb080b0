#include "bots/sigay/learner.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "bots/sigay/widest.hpp"

namespace sungka::sigay {
namespace {

constexpr int neurons = Network::neurons;
using Layer = std::array<float, neurons>;

/// An error beyond this many shells pulls no harder, so that freak games do not rule the fit.
constexpr float largest_pull = 6;

/// The doubt only steers the search, so it has less say in the hidden layer than the score.
constexpr float doubt_share = 0.25F;

constexpr float weight_decay = 0.01F;

/// In eight running sums, which the compiler may keep in a vector without changing the result.
[[gnu::always_inline]] inline float dot(const Layer& layer, const float* weights) {
    std::array<float, 8> sums{};
    for (int first = 0; first < neurons; first += 8) {
        for (int lane = 0; lane < 8; ++lane)
            sums[lane] += layer[first + lane] * weights[first + lane];
    }
    return std::accumulate(sums.begin(), sums.end(), 0.0F);
}

}  // namespace

Learner::Learner(const Rules& rules, Random& random)
    : rules_(rules),
      input_rows_(Features(rules).input_rows()),
      weights_(Network::weight_count(rules)),
      rounded_(weights_.size()),
      gradient_(weights_.size()),
      mean_(weights_.size()),
      mean_square_(weights_.size(), 1) {
    for (float& weight : weights_) weight = static_cast<float>(random.fraction() - 0.5) / 5;
    // The stages start alike, so that a neuron comes to mean the same in all of them.
    constexpr int stage_size = Network::outputs * neurons;
    for (std::size_t index = input_rows_ * neurons + stage_size; index < weights_.size(); ++index) {
        weights_[index] = weights_[index - stage_size];
    }
    apply_gradient(0);
}

double Learner::step(std::span<const Example> examples, float rate, Random& random) {
    std::vector<Example> batch(batch_size);
    for (Example& example : batch) example = random.pick(examples);
    double error = 0;
    for (const Example& example : batch) error += add_gradient(example);
    apply_gradient(rate);
    return error / batch_size;
}

float Learner::add_gradient(const Example& example) {
    return with_widest_vectors([&](auto /*widest*/) __attribute__((always_inline)) {
        const int inputs = input_rows_ / Features::choices;
        const auto row_of = [&](int input) {
            return (input * Features::choices + example.choices[input]) * neurons;
        };
        Layer hidden{};
        for (int input = 0; input < inputs; ++input) {
            const float* const row = &rounded_[row_of(input)];
            for (int neuron = 0; neuron < neurons; ++neuron) hidden[neuron] += row[neuron];
        }
        for (float& neuron : hidden) neuron = std::max(neuron, 0.0F);

        const int first_output = (input_rows_ + example.stage * Network::outputs) * neurons;
        const float* const output = &rounded_[first_output];
        const float error = dot(hidden, output) - example.value;
        const float doubt_error = dot(hidden, output + neurons) - std::abs(error);
        const float score_pull = std::clamp(error, -largest_pull, largest_pull);
        const float doubt_pull = std::clamp(doubt_error, -largest_pull, largest_pull) * doubt_share;

        Layer pulls;
        float* const output_gradient = &gradient_[first_output];
        for (int neuron = 0; neuron < neurons; ++neuron) {
            const float pull = score_pull * output[neuron] + doubt_pull * output[neurons + neuron];
            pulls[neuron] = hidden[neuron] > 0 ? pull : 0;
            output_gradient[neuron] += score_pull * hidden[neuron];
            output_gradient[neurons + neuron] += doubt_pull * hidden[neuron];
        }
        for (int input = 0; input < inputs; ++input) {
            float* const row = &gradient_[row_of(input)];
            for (int neuron = 0; neuron < neurons; ++neuron) row[neuron] += pulls[neuron];
        }
        return std::abs(error);
    });
}

void Learner::apply_gradient(float rate) {
    with_widest_vectors([&](auto /*widest*/) __attribute__((always_inline)) {
        const int input_weights = input_rows_ * neurons;
        const int count = static_cast<int>(weights_.size());
#pragma GCC ivdep
        for (int index = 0; index < count; ++index) {
            // The small constant keeps the averages of unused rows from turning denormal and slow.
            const float gradient = gradient_[index] + 1e-9F;
            gradient_[index] = 0;
            mean_[index] += 0.1F * (gradient - mean_[index]);
            mean_square_[index] += 0.005F * (gradient * gradient - mean_square_[index]);
            const float change = mean_[index] / (std::sqrt(mean_square_[index]) + 1) +
                                 weight_decay * weights_[index];
            const float scale =
                index < input_weights ? Network::input_scale : Network::output_scale;
            weights_[index] =
                std::min(std::max(weights_[index] - rate * change, -127 / scale), 127 / scale);
            rounded_[index] = std::nearbyint(weights_[index] * scale) / scale;
        }
    });
}

Network Learner::network() const {
    std::vector<std::int8_t> bytes(rounded_.size());
    for (int index = 0; index < std::ssize(bytes); ++index) {
        const int scale =
            index < input_rows_ * neurons ? Network::input_scale : Network::output_scale;
        bytes[index] = static_cast<std::int8_t>(rounded_[index] * scale);
    }
    return {rules_, bytes};
}

}  // namespace sungka::sigay
