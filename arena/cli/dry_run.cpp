#include "arena/cli/dry_run.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "arena/base/display.hpp"
#include "arena/base/json_object.hpp"
#include "arena/cli/terminal.hpp"
#include "arena/formats/view.hpp"
#include "arena/run/forecast.hpp"
#include "arena/run/placement.hpp"
#include "arena/run/run_options.hpp"
#include "arena/stats/scale.hpp"

namespace sungka::arena {

int print_dry_run(const Plan& plan, const Settings& settings) {
    const int slots = static_cast<int>(place_slots(plan, read_run_options(settings)).size());
    const Forecast size = forecast(plan, slots);
    if (settings.flag("json")) {
        const auto seconds =
            size.longest_run ? std::optional(size.longest_run->count()) : std::nullopt;
        JsonObject json;
        json.add("games", size.games)
            .add("balanced_openings", size.openings)
            .add("concurrency", slots)
            .add("seconds", seconds);
        if (size.elo_resolution) json.add("elo_resolution", size.elo_resolution);
        print(json.line());
        return exit_status::done;
    }
    print(printable(describe_plan(plan)) + '\n');
    if (size.games) {
        print(fmt::format("{}, {} at a time, should take at most {}.\n",
                          count_of(*size.games, "game"), slots,
                          describe_duration(*size.longest_run)));
    } else {
        print(fmt::format("Games until there is a verdict, {} at a time.\n", slots));
    }
    if (plan.openings == OpeningKind::balanced) {
        print(fmt::format("That includes making {}, at about {} each.\n",
                          size.openings ? "up to " + count_of(*size.openings, "balanced opening")
                                        : "a balanced opening for each pair",
                          describe_duration(size.time_per_opening)));
    }
    print(fmt::format("A long game has {} moves, and takes {} if both bots use all their time.\n",
                      size.moves_per_game, describe_duration(size.longest_game)));
    if (const auto elo = size.elo_resolution) {
        print(fmt::format(
            "These games can tell two entries apart if they differ by about {:.0f} Elo, which is a "
            "score of {:.0f}% against each other. Four times the pairs would halve that.\n",
            *elo, 100 * expected_score(*elo)));
    }
    if (std::ranges::any_of(plan.entrants,
                            [](const Entrant& bot) { return !bot.limits.timed(); })) {
        print("Only the move timeout bounds a bot with no clock, so expect far less.\n");
    }
    return exit_status::done;
}

}  // namespace sungka::arena
