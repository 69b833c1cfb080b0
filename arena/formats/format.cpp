#include "arena/formats/format.hpp"

#include <fmt/core.h>

#include "arena/player/bot_options.hpp"

namespace sungka::arena {

void Format::read_bots(const Settings& settings, Plan& plan) const {
    read_field(settings, most_bots, plan);
}

void Format::read_field(const Settings& settings, std::size_t most, Plan& plan) {
    const BotLimits limits = read_limits(settings, default_limits);
    const auto bots = settings.tables_named("bot");
    // A contest lists only its house bots. Its submissions join them later.
    if ((bots.size() < 2 && !plan.contest) || bots.size() > most) {
        throw InputError(fmt::format("{}: this run takes {} bots, not {}", settings.place,
                                     most == 2 ? "2" : fmt::format("2 to {}", most), bots.size()));
    }
    for (const Settings* bot : bots) plan.entrants.push_back(read_entrant(*bot, limits));
    make_names_distinct(plan.entrants);
}

std::string Format::describe(const Plan& plan) const {
    if (plan.entrants.size() == 2)
        return plan.entrants[0].name + " against " + plan.entrants[1].name;
    return fmt::format("{} bots, {}", plan.entrants.size(), traits.name);
}

int format_count(const Plan& plan, std::string_view key) {
    const auto stored = plan.format_settings.find(key);
    return static_cast<int>(whole_number(fmt::format("the plan's {}", key),
                                         stored == plan.format_settings.end() ? "" : stored->second,
                                         1, INT32_MAX));
}

void set_format_count(Plan& plan, std::string_view key, std::optional<std::int64_t> count) {
    if (count) plan.format_settings.try_emplace(std::string(key), std::to_string(*count));
}

}  // namespace sungka::arena
