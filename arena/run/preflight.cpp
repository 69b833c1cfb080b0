#include "arena/run/preflight.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "arena/base/errors.hpp"
#include "arena/base/log.hpp"
#include "arena/stats/tuning.hpp"

namespace sungka::arena {

void prepare_or_refuse(Player& player, const Entrant& bot, const Rules& rules,
                       const Timing& timing) {
    if (const auto fault = player.prepare(bot, rules, timing.ready_timeout)) {
        throw InputError(describe_fault(bot.name, *fault));
    }
    for (const std::string& complaint : player.complaints()) {
        log::warn(fmt::format("bot {} reports an error: {}", quote(bot.name), complaint));
    }
    if (rules != Rules{} && player.listed_options().find("Rules") == nullptr) {
        log::warn(fmt::format("bot {} does not list the option Rules, so it may not know {}",
                              quote(bot.name), rules.short_form()));
    }
}

void try_each_bot(const Plan& plan, Launcher& launcher, const std::stop_token& stop,
                  Transcript* transcript) {
    QuittingBots quitting;
    for (const Entrant& bot : plan.entrants) {
        if (std::ranges::count(plan.retired, &bot - plan.entrants.data()) > 0) continue;
        // It has passed its check, and if it fails now that is its forfeit and no one else's.
        if (plan.contest && plan.contest->find(bot.name) != nullptr) continue;
        const Listener listener = [&](Transcript::Direction direction, std::string_view text) {
            if (transcript != nullptr) transcript->record({"trial", bot.name}, direction, text);
        };
        Player player(launcher, stop, listener);
        prepare_or_refuse(player, bot, plan.rules, plan.timing);
        // A value that the bot does not take must not end a tuning run hours in.
        for (const Parameter& parameter : plan.tuning.parameters) {
            at_place("the range to tune is too wide for bot " + quote(bot.name), [&] {
                const Option& option = player.listed_options().at(parameter.name);
                option.accept(option_text(parameter, parameter.min));
                option.accept(option_text(parameter, parameter.max));
            });
        }
        // A bot that is slow to exit does so while the next is tried.
        player.quit(quitting);
        quitting.wait(stop, QuittingBots::short_wait);
    }
    quitting.wait(stop);
}

}  // namespace sungka::arena
