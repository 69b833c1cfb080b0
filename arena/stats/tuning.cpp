#include "arena/stats/tuning.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>
#include <sungka/random.hpp>

#include "arena/base/digest.hpp"
#include "arena/stats/encounter.hpp"

namespace sungka::arena {
namespace {

// Spall's exponents, and his delay of a tenth of the run, as Fishtest and OpenBench have them.
constexpr double step_decay = 0.101;
constexpr double gain_decay = 0.602;
constexpr double gain_delay = 0.1;

/// Pair k weighs about k^3 in the mean, so the first half of a run has a sixteenth of the weight.
constexpr double lateness = 3;

constexpr std::size_t most_points = 1024;

/// The side that one parameter is tried on by the first entrant, and where it is rounded up.
struct Draw {
    double sign = 1;
    double rounding = 0;
};

std::vector<Draw> draws_for(const Plan& plan, std::int64_t number) {
    Random random(derive_seed(plan.seed, "tuning", number));
    std::vector<Draw> draws(plan.tuning.parameters.size());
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

std::string option_text(const Parameter& parameter, double value) {
    value = std::clamp(value, parameter.min, parameter.max);
    if (parameter.type == NumberType::whole) return std::to_string(std::llround(value));

    // A thousandth of a step is as fine as games can tell.
    const int decimals = std::max(0, 3 - static_cast<int>(std::floor(std::log10(parameter.step))));
    std::string text = fmt::format("{:.{}f}", value, decimals);
    const double rounded = to_number<double>(text).value_or(value);
    if (rounded >= parameter.min && rounded <= parameter.max) return text;
    return fmt::format("{}", rounded < parameter.min ? parameter.min : parameter.max);
}

Tuning::Tuning(const Plan& plan) : plan_(plan) {
    for (const Parameter& parameter : plan.tuning.parameters) centre_.push_back(parameter.start);
    latest_.values = mean_ = centre_;
    path_ = {latest_};
}

void Tuning::add(const PairRecord& pair) {
    const std::int64_t number = pair.label.number;
    if (number != latest_.pairs + 1) return;
    latest_.pairs = number;

    Encounter encounter{.bots = {0, 1}};
    encounter.add(pair, plan_.scoring);
    const double lead = encounter.scores[0] - encounter.scores[1];
    const TuningSettings& settings = plan_.tuning;
    const double steps =
        lead * settings.rate * gain_factor(settings, number) / step_factor(settings, number);
    const double weight = (lateness + 1) / (lateness + static_cast<double>(number));
    const std::vector<Draw> draws = draws_for(plan_, number);
    for (std::size_t i = 0; i < draws.size(); ++i) {
        const Parameter& parameter = settings.parameters[i];
        double& value = latest_.values[i];
        value = std::clamp(value + draws[i].sign * steps * parameter.step, parameter.min,
                           parameter.max);
        mean_[i] += weight * (value - mean_[i]);
    }
    if (number % plan_.batch == 0) centre_ = latest_.values;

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
    const std::vector<Draw> draws = draws_for(plan_, number);
    const double factor = step_factor(plan_.tuning, number);
    for (std::size_t i = 0; i < draws.size(); ++i) {
        const Parameter& parameter = plan_.tuning.parameters[i];
        const double offset = draws[i].sign * parameter.step * factor;
        for (const int bot : {0, 1}) {
            double value = centre_[i] + (bot == 0 ? offset : -offset);
            // Rounding by chance is right on average, so a step of less than 1 still tells.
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
        const Parameter& parameter = plan_.tuning.parameters[i];
        options.push_back({parameter.name, option_text(parameter, mean_[i])});
    }
    return options;
}

}  // namespace sungka::arena
