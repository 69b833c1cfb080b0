#include "arena/analysis/position_asker.hpp"

#include "arena/base/digest.hpp"
#include "arena/options/common_options.hpp"
#include "arena/player/bot_options.hpp"
#include "arena/player/preflight.hpp"

namespace sungka::arena {

AskerSettings read_asker_settings(const Settings& bot, const Settings& flags) {
    AskerSettings settings{read_entrant(bot, read_limits(flags, {.move_time = Milliseconds(100)})),
                           read_timing(flags),
                           derive_bot_seed(flags.text("seed").value_or("1"), "ask", 0)};
    if (!flags.has("move-timeout")) settings.timing.move_timeout = std::chrono::seconds(10);
    settings.timing.grace = settings.timing.move_timeout;
    return settings;
}

PositionAsker::PositionAsker(AskerSettings settings, const Rules& rules,
                             const std::stop_token& stop, Listener listener)
    : settings_(std::move(settings)), player_(launcher_, stop, std::move(listener)) {
    prepare_or_refuse(player_, settings_.bot, rules, settings_.timing);
}

RefereedMove PositionAsker::ask(const Position& position) {
    const auto& [bot, timing, seed] = settings_;
    auto fault = player_.prepare(bot, position.rules(), timing.ready_timeout);
    if (!fault) fault = player_.begin_game(seed);
    if (fault) return {.fault = std::move(fault)};
    const GameClock clock(bot.limits, timing);
    RefereedMove answer = ask_for_move(player_, position, clock, clock);
    if (bot.restart) player_.quit();
    return answer;
}

}  // namespace sungka::arena
