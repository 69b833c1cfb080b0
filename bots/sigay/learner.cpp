#include "bots/sigay/learner.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <numeric>

#include "bots/sigay/simd.hpp"

namespace sungka::sigay {
namespace {

constexpr int neurons = Network::neurons;
using Layer = std::array<float, neurons>;

/// Errors are clipped to this many shells (Huber loss), so that rare games do not dominate the fit.
constexpr float largest_error = 6;

/// The weight of the doubt in the loss. It is low because the doubt only guides the search.
constexpr float doubt_loss_weight = 0.25F;

constexpr float weight_decay = 0.01F;

/// A dot product in eight partial sums, so that the compiler can vectorise it with the same result.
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
    // All stages start with the same weights, so that a neuron learns the same meaning in each.
    constexpr int stage_size = Network::outputs * neurons;
    for (std::size_t index = input_rows_ * neurons + stage_size; index < weights_.size(); ++index) {
        weights_[index] = weights_[index - stage_size];
    }
    apply_gradient(0);
}

double Learner::step(std::span<const Example> examples, float rate, Random& random) {
    assert(!examples.empty());
    std::vector<Example> batch(batch_size);
    for (Example& example : batch) example = random.pick(examples);
    double error = 0;
    for (const Example& example : batch) error += add_gradient(example);
    apply_gradient(rate);
    return error / batch_size;
}

float Learner::add_gradient(const Example& example) {
    return with_simd([&](auto /*vector_type*/) __attribute__((always_inline)) {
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
        const float score_delta = std::clamp(error, -largest_error, largest_error);
        const float doubt_delta =
            std::clamp(doubt_error, -largest_error, largest_error) * doubt_loss_weight;

        Layer hidden_deltas;
        float* const output_gradient = &gradient_[first_output];
        for (int neuron = 0; neuron < neurons; ++neuron) {
            const float delta =
                score_delta * output[neuron] + doubt_delta * output[neurons + neuron];
            hidden_deltas[neuron] = hidden[neuron] > 0 ? delta : 0;
            output_gradient[neuron] += score_delta * hidden[neuron];
            output_gradient[neurons + neuron] += doubt_delta * hidden[neuron];
        }
        for (int input = 0; input < inputs; ++input) {
            float* const row = &gradient_[row_of(input)];
            for (int neuron = 0; neuron < neurons; ++neuron) row[neuron] += hidden_deltas[neuron];
        }
        return std::abs(error);
    });
}

void Learner::apply_gradient(float rate) {
    with_simd([&](auto /*vector_type*/) __attribute__((always_inline)) {
        const int input_weights = input_rows_ * neurons;
        const int count = static_cast<int>(weights_.size());
#pragma GCC ivdep
        for (int index = 0; index < count; ++index) {
            // The small constant keeps the averages of unused rows from becoming denormal, which is
            // slow.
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
