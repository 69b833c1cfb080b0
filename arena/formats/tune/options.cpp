#include "arena/formats/tune/options.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>

#include <fmt/core.h>

#include "arena/player/bot_options.hpp"

namespace sungka::arena {
namespace {

constexpr int largest_batch = 1024;

constexpr std::size_t most_parameters = 1000;
constexpr double largest_value = 1e12;
constexpr double smallest_step = 1e-12;
constexpr double default_steps_in_range = 10;

constexpr OptionSpec parameter_keys[] = {{"name"}, {"type"}, {"start"}, {"min"}, {"max"}, {"step"}};

Parameter read_parameter(const Settings& table) {
    table.allow_only(parameter_keys);
    for (const std::string_view key : {"name", "start", "min", "max"}) {
        if (table.has(key)) continue;
        throw InputError(fmt::format("{}: this parameter has no {}", table.place, key));
    }
    Parameter parameter{.name = *table.text("name"),
                        .type = table.choice<NumberType>("type").value_or(NumberType::whole)};
    const auto value_of = [&](std::string_view key, double least, double most) {
        const double value = *table.real(key, least, most);
        if (parameter.type == NumberType::real || value == std::floor(value)) return value;
        throw InputError(table.find(key)->label() + " is not whole, so add type = \"float\"");
    };
    parameter.min = value_of("min", -largest_value, largest_value);
    parameter.max = value_of("max", -largest_value, largest_value);
    const double range = parameter.max - parameter.min;
    if (range < default_steps_in_range * smallest_step) {
        throw InputError(table.find("max")->label() + " must be more than min");
    }
    parameter.start = value_of("start", parameter.min, parameter.max);
    const double least_default = parameter.type == NumberType::whole ? 0.5 : smallest_step;
    parameter.step = table.real("step", smallest_step, range)
                         .value_or(std::max(range / default_steps_in_range, least_default));
    return parameter;
}

}  // namespace

void read_tuning(const Settings& settings, Plan& plan) {
    assert(plan.pairs > 0);
    const auto bots = settings.tables_named("bot");
    const auto tables = settings.tables_named("parameter");
    if (bots.size() != 1) {
        throw InputError(
            fmt::format("{}: tuning takes one [[bot]], not {}", settings.place, bots.size()));
    }
    if (tables.empty() || tables.size() > most_parameters) {
        throw InputError(fmt::format("{}: tuning takes 1 to {} [[parameter]] tables, not {}",
                                     settings.place, most_parameters, tables.size()));
    }
    TuningSettings tuning;
    Settings starts{.name = "options"};
    for (const Settings* table : tables) {
        const Parameter parameter = read_parameter(*table);
        const std::string place = table->find("name")->place;
        if (starts.has(parameter.name)) {
            throw InputError(place + ": parameter " + quote(parameter.name) + " is given twice");
        }
        starts.set({parameter.name, {option_text(parameter, parameter.start)}, false, place});
        tuning.parameters.push_back(parameter);
    }
    tuning.horizon = settings.number("horizon", 1, most_pairs).value_or(plan.pairs);
    tuning.rate = settings.real("rate", 1e-9, 10).value_or(1 / std::sqrt(tuning.horizon));
    tuning.batch = settings.number("batch", 1, largest_batch).value_or(tuning.batch);
    set_tuning_settings(plan, tuning);

    Settings bot = *bots[0];
    bot.tables.push_back(starts);
    plan.entrants.assign(2, read_entrant(bot, read_limits(settings, default_limits)));
    plan.entrants[1].name += "-twin";
}

void write_tuning(TomlWriter& toml, const TuningSettings& tuning) {
    toml.add("batch", tuning.batch);
    toml.add("rate", tuning.rate);
    toml.add("horizon", tuning.horizon);
    for (const Parameter& parameter : tuning.parameters) {
        toml.begin_table("[[parameter]]");
        toml.add("name", parameter.name);
        toml.add("type", name_of(parameter.type));
        toml.add("start", parameter.start);
        toml.add("min", parameter.min);
        toml.add("max", parameter.max);
        toml.add("step", parameter.step);
    }
}

}  // namespace sungka::arena
