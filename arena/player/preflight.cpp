#include "arena/player/preflight.hpp"

#include <fmt/core.h>

#include "arena/base/errors.hpp"
#include "arena/base/log.hpp"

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

Listener trial_listener(const Entrant& bot, Transcript* transcript) {
    if (transcript == nullptr) return {};
    return [&bot, transcript](Transcript::Direction direction, std::string_view text) {
        transcript->record({"trial", bot.name}, direction, text);
    };
}

void try_each_bot(const Plan& plan, Launcher& launcher, const std::stop_token& stop,
                  Transcript* transcript, const OptionsCheck& check) {
    QuittingBots quitting;
    for (const Entrant& bot : plan.entrants) {
        if (plan.is_retired(static_cast<int>(&bot - plan.entrants.data()))) continue;
        // Skip submissions here: one that fails to start forfeits its game.
        if (plan.entry_of(bot) != nullptr) continue;
        Player player(launcher, stop, trial_listener(bot, transcript));
        prepare_or_refuse(player, bot, plan.rules, plan.timing);
        if (check) check(bot, player.listed_options());

        // Try the next bot while a slow one is still exiting.
        player.quit(quitting);
        quitting.wait(stop, QuittingBots::short_wait);
    }
    quitting.wait(stop);
}

}  // namespace sungka::arena
