#include "arena/run/forecast.hpp"

#include <algorithm>

#include <sungka/game.hpp>
#include <sungka/random.hpp>

#include "arena/formats/house_games.hpp"
#include "arena/formats/schedule.hpp"
#include "arena/formats/table.hpp"
#include "arena/stats/opening_luck.hpp"
#include "arena/stats/place_ranges.hpp"

namespace sungka::arena {
namespace {

using Seconds = std::chrono::duration<double>;

constexpr int sample_games = 100;

/// A little above the costs that docs/reference/performance.md gives.
constexpr std::chrono::milliseconds time_per_opening{60};

int longest_random_game(const Rules& rules) {
    Random random(1);
    int longest = 0;
    for (int sample = 0; sample < sample_games; ++sample) {
        int moves = 0;
        for (Game game{Position(rules)}; !game.position().over(); ++moves) {
            game.play(random.pick(game.position().legal_moves()));
        }
        longest = std::max(longest, moves);
    }
    return longest;
}

Seconds most_time(const BotLimits& limits, const Timing& timing, int moves) {
    if (limits.move_time) return moves * Seconds(*limits.move_time + timing.grace);
    if (!limits.tc) return moves * Seconds(timing.move_timeout);
    const int periods = 1 + (limits.tc->moves > 0 ? moves / limits.tc->moves : 0);
    return periods * Seconds(limits.tc->base) + moves * Seconds(limits.tc->increment) +
           timing.grace;
}

/// For an entry that plays the mean number of games.
double elo_resolution(const Plan& plan, std::int64_t pairs) {
    const auto bots = static_cast<double>(plan.entrants.size());
    const auto entries = static_cast<double>(plan.contest->entries.size());
    const HouseGames house = house_games(plan);
    const double own_pairs = static_cast<double>(house.pairs()) / entries +
                             2 * static_cast<double>(pairs - house.pairs()) / bots;
    // An open field spreads a bot's pairs over the opponents. Other formats play `pairs` with each.
    const double met = format_of(plan).traits.has_open_field
                           ? own_pairs
                           : own_pairs / static_cast<double>(plan.pairs);
    const double effect = design_effect(std::clamp(met, 1.0, bots - 1), usual_opening_correlation);
    return chance_gap((plan.scoring == Scoring::game ? 2 : 1) * own_pairs, effect);
}

}  // namespace

Forecast forecast(const Plan& plan, int slots) {
    Forecast forecast{.moves_per_game = longest_random_game(plan.rules)};
    std::vector<Seconds> times;
    times.reserve(plan.entrants.size());
    for (const Entrant& bot : plan.entrants) {
        times.push_back(most_time(bot.limits, plan.timing, (forecast.moves_per_game + 1) / 2));
    }
    std::ranges::sort(times, std::greater());
    forecast.longest_game = times[0] + times[1];
    if (const auto pairs = planned_pairs(plan)) {
        forecast.games = 2 * *pairs;
        forecast.longest_run = forecast.longest_game * 2 * ((*pairs + slots - 1) / slots);
        if (plan.contest) forecast.elo_resolution = elo_resolution(plan, *pairs);
    }
    if (plan.openings != OpeningKind::balanced) return forecast;
    forecast.openings = planned_openings(plan);
    forecast.time_per_opening = time_per_opening;
    if (forecast.openings) {
        *forecast.longest_run += time_per_opening * ((*forecast.openings + slots - 1) / slots);
    }
    return forecast;
}

}  // namespace sungka::arena
