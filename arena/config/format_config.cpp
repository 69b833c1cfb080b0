#include "arena/config/format_config.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "arena/config/bot_config.hpp"
#include "arena/config/keys.hpp"
#include "arena/config/plan_config.hpp"
#include "arena/config/sandbox_config.hpp"
#include "arena/report/standings.hpp"
#include "arena/stats/bracket.hpp"
#include "arena/stats/tuning.hpp"

namespace sungka::arena {
namespace {

constexpr int most_rounds = 1000;
constexpr int default_batch = 16;
constexpr int largest_batch = 1024;

constexpr std::size_t most_parameters = 1000;
constexpr double largest_value = 1e12;
constexpr double smallest_step = 1e-12;
constexpr double default_steps_in_range = 10;

constexpr Key parameter_keys[] = {{"name"}, {"type"}, {"start"}, {"min"}, {"max"}, {"step"}};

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

/// A Plan keeps limits only by bot, so a newcomer can inherit only those that all the others have.
BotLimits limits_of_field(const Plan& plan) {
    const BotLimits& first = plan.entrants[0].limits;
    const auto differs = [&](const Entrant& bot) { return bot.limits != first; };
    return std::ranges::any_of(plan.entrants, differs) ? BotLimits{} : first;
}

void add_newcomer(const Settings& bot, Plan& plan) {
    Entrant newcomer = read_entrant(bot, limits_of_field(plan));
    if (newcomer.limits == BotLimits{}) {
        throw InputError(bot.place +
                         ": the ladder's bots have different limits, so give this one "
                         "its own, as in tc=1+0.01");
    }
    for (int other = 0; other < std::ssize(plan.entrants); ++other) {
        const Entrant& entrant = plan.entrants[other];
        if (std::ranges::count(plan.retired, other) == 0 &&
            entrant.identity() == newcomer.identity()) {
            throw InputError(bot.place + " is already in the ladder, as " + quote(entrant.name));
        }
    }
    if (plan.entrants.size() == most_bots) {
        throw InputError(fmt::format("a ladder takes {} bots, retired ones included", most_bots));
    }
    plan.entrants.push_back(std::move(newcomer));
}

int read_seeds(const Settings& settings, const Plan& plan) {
    const Setting* seeds = settings.find("seeds");
    if (seeds == nullptr) return 1;
    if (settings.has("submissions")) {
        throw InputError(seeds->label() +
                         " is not for a contest, where each entry plays the house bots");
    }
    if (plan.format != Format::gauntlet)
        throw InputError(seeds->label() + " needs the format gauntlet");
    return *settings.number("seeds", 1, std::ssize(plan.entrants) - 1);
}

}  // namespace

void read_format_settings(const Settings& settings, Plan& plan) {
    plan.seeds = read_seeds(settings, plan);
    const int bots = static_cast<int>(plan.entrants.size());
    if (plan.format == Format::swiss) {
        const int until_all_have_met = bots - 1 + bots % 2;
        plan.rounds = settings.number("rounds", 1, most_rounds)
                          .value_or(std::min(knockout_rounds(bots) + 2, until_all_have_met));
    } else if (const Setting* rounds = settings.find("rounds")) {
        throw InputError(rounds->label() + " needs the format swiss");
    }
    if (plan.format == Format::ladder || plan.format == Format::tune) {
        // A ladder fits the ratings for each batch, which takes a while in a large field.
        plan.batch =
            settings.number("batch", 1, largest_batch).value_or(std::max(default_batch, bots / 4));
    } else if (const Setting* batch = settings.find("batch")) {
        throw InputError(batch->label() + " needs the format ladder");
    }
}

void keep_keys_of(Format format, Settings& file) {
    if (format != Format::gauntlet) file.remove("seeds");
    if (format != Format::swiss) file.remove("rounds");
    if (format != Format::ladder) file.remove("batch");
    if (format == Format::sprt) return;
    for (const Key& key : sprt_keys) file.remove(key.name);
}

void read_tuning(const Settings& settings, const BotLimits& limits, Plan& plan) {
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
    TuningSettings& tuning = plan.tuning;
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

    Settings bot = *bots[0];
    bot.tables.push_back(starts);
    plan.entrants.assign(2, read_entrant(bot, limits));
    plan.entrants[1].name += "-twin";
}

void require_extendable(Format format) {
    if (format != Format::swiss && format != Format::knockout) return;
    throw InputError(fmt::format(
        "--pairs cannot extend a {} run: each round was paired on the results of the last, which "
        "more pairs could change. Play it afresh: sungka tournament FILE --pairs N",
        name_of(format)));
}

void change_field(const Settings& settings, Plan& plan) {
    if (plan.contest) {
        throw InputError("a contest's field changes by sungka contest, with --replace or --watch");
    }
    if (plan.format != Format::ladder) {
        throw InputError(fmt::format("only a ladder can gain or lose bots, and this run is a {}",
                                     name_of(plan.format)));
    }
    if (plan.contest) throw InputError("a contest's field follows its folder of submissions");
    if (const Setting* leavers = settings.find("retire")) {
        const std::vector<std::string> names = entrant_names(plan.entrants);
        for (const std::string& name : leavers->values) {
            const int bot = at_place(leavers->label(), [&] { return bot_named(name, names); });
            if (std::ranges::count(plan.retired, bot) == 0) plan.retired.push_back(bot);
        }
    }
    for (const Settings* bot : settings.tables_named("bot")) add_newcomer(*bot, plan);
    make_names_distinct(plan.entrants);
    use_visible_interpreters(plan);
    if (plan.entrants.size() < plan.retired.size() + 2) {
        throw InputError("--retire would leave the ladder with fewer than 2 bots");
    }
}

}  // namespace sungka::arena
