#include "arena/formats/tune/spsa.hpp"

#include <algorithm>
#include <cmath>

#include <sungka/random.hpp>

#include "arena/base/digest.hpp"
#include "arena/formats/encounter.hpp"

namespace sungka::arena {
namespace {

// Spall's exponents, and his delay of a tenth of the run, as in Fishtest and OpenBench.
constexpr double step_decay = 0.101;
constexpr double gain_decay = 0.602;
constexpr double gain_delay = 0.1;

/// Pair k weighs about k^3 in the mean, so the first half of a run has a sixteenth of the weight.
constexpr double mean_weight_exponent = 3;

constexpr std::size_t most_points = 1024;

/// The random choices for one parameter in one pair: the direction of the first entrant's step, and
/// the fraction that is added before a whole number is rounded down.
struct Draw {
    double sign = 1;
    double rounding = 0;
};

std::vector<Draw> draws_for(const Plan& plan, std::int64_t number, std::size_t parameters) {
    Random random(derive_seed(plan.seed, "tuning", number));
    std::vector<Draw> draws(parameters);
    for (Draw& draw : draws) draw = {random.below(2) == 0 ? 1.0 : -1.0, random.fraction()};
    return draws;
}

double step_factor(const TuningSettings& settings, std::int64_t number) {
    return std::pow(static_cast<double>(settings.horizon) / static_cast<double>(number),
                    step_decay);
}

double gain_factor(const TuningSettings& settings, std::int64_t number) {
    const double share = static_cast<double>(number) / static_cast<double>(settings.horizon);
    return std::pow((gain_delay + 1) / (gain_delay + share), gain_decay);
}

}  // namespace

Tuning::Tuning(const Plan& plan) : plan_(plan), settings_(tuning_settings_of(plan)) {
    for (const Parameter& parameter : settings_.parameters) centre_.push_back(parameter.start);
    latest_.values = mean_ = centre_;
    path_ = {latest_};
}

void Tuning::add(const PairRecord& pair, const Tally& /*tally*/, std::optional<int> /*cell*/) {
    const std::int64_t number = pair.label.number;
    if (number != latest_.pairs + 1) return;
    latest_.pairs = number;

    Encounter encounter{.bots = {0, 1}};
    encounter.add(pair, plan_.scoring);
    const double lead = encounter.scores[0] - encounter.scores[1];
    const double steps =
        lead * settings_.rate * gain_factor(settings_, number) / step_factor(settings_, number);
    const double weight =
        (mean_weight_exponent + 1) / (mean_weight_exponent + static_cast<double>(number));
    const std::vector<Draw> draws = draws_for(plan_, number, centre_.size());
    for (std::size_t i = 0; i < draws.size(); ++i) {
        const Parameter& parameter = settings_.parameters[i];
        double& value = latest_.values[i];
        value = std::clamp(value + draws[i].sign * steps * parameter.step, parameter.min,
                           parameter.max);
        mean_[i] += weight * (value - mean_[i]);
    }
    if (number % settings_.batch == 0) centre_ = latest_.values;

    if (number % pairs_between_points_ == 0) path_.push_back(latest_);
    if (path_.size() > most_points) {
        pairs_between_points_ *= 2;
        std::erase_if(path_, [&](const TuningPoint& point) {
            return point.pairs % pairs_between_points_ != 0;
        });
    }
}

std::array<std::vector<OptionSetting>, 2> Tuning::trial(std::int64_t number) const {
    std::array<std::vector<OptionSetting>, 2> options;
    const std::vector<Draw> draws = draws_for(plan_, number, centre_.size());
    const double factor = step_factor(settings_, number);
    for (std::size_t i = 0; i < draws.size(); ++i) {
        const Parameter& parameter = settings_.parameters[i];
        const double offset = draws[i].sign * parameter.step * factor;
        for (const int bot : {0, 1}) {
            double value = centre_[i] + (bot == 0 ? offset : -offset);
            // Random rounding is unbiased, so a step of less than 1 still has an effect.
            if (parameter.type == NumberType::whole) value = std::floor(value + draws[i].rounding);
            options[bot].push_back({parameter.name, option_text(parameter, value)});
        }
    }
    return options;
}

std::vector<TuningPoint> Tuning::path() const {
    std::vector<TuningPoint> points = path_;
    if (points.back().pairs != latest_.pairs) points.push_back(latest_);
    return points;
}

std::vector<OptionSetting> Tuning::tuned() const {
    std::vector<OptionSetting> options;
    for (std::size_t i = 0; i < mean_.size(); ++i) {
        const Parameter& parameter = settings_.parameters[i];
        options.push_back({parameter.name, option_text(parameter, mean_[i])});
    }
    return options;
}

}  // namespace sungka::arena
