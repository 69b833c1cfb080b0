#include "arena/contest/hosted/ladder_ratings.hpp"

#include <algorithm>

#include "arena/base/sleep.hpp"
#include "arena/contest/hosted/pair_rows.hpp"
#include "arena/report/rating_options.hpp"
#include "arena/report/standings.hpp"

namespace sungka::arena {
namespace {

using FitClock = std::chrono::steady_clock;

constexpr FitClock::duration shortest_fit_rest = std::chrono::milliseconds(250);
constexpr FitClock::duration stored_fit_interval = std::chrono::seconds(30);

/// The rest is this many times as long as the last fit, so that the games keep most of a core.
constexpr int rest_for_each_unit_of_fit = 4;

/// Few enough that reading them keeps no request waiting.
constexpr int pairs_read_at_once = 2000;

/// Returns whether there were any.
bool add_new_pairs(const ContestStore& store, std::int64_t& last, Tally& tally,
                   const std::stop_token& stop) {
    const std::int64_t before = last;
    for (bool has_more = true; has_more && !stop.stop_requested();) {
        const std::vector<PairRow> rows = store.ladder_pairs_after(last, pairs_read_at_once);
        for (const PairRow& row : rows) {
            while (std::ssize(tally.bots()) <= std::ranges::max(row.bots)) tally.add_bot();
            tally.add(outcome_of(row));
            last = row.order;
        }
        has_more = rows.size() == pairs_read_at_once;
    }
    return last > before;
}

LadderFit fit_of(const Tally& tally, const Plan& plan, const std::stop_token& stop) {
    RatingOptions options = rating_options(plan.rating, entrant_names(plan.entrants));
    options.stop = stop;
    const RatingTable table =
        rate(static_cast<int>(tally.bots().size()), tally.meetings(), options);
    LadderFit fit{.time = moment_now()};
    for (const BotTotals& totals : tally.bots()) {
        const Rating& rating = table.ratings[fit.bots.size()];
        fit.bots.push_back({totals.games, totals.wins, totals.draws, totals.losses, rating.elo,
                            rating.error95, std::string(bound_mark(rating.bound)), rating.group});
    }
    return fit;
}

}  // namespace

std::int64_t LadderFit::games() const {
    std::int64_t seats = 0;
    for (const RatedBot& bot : bots) seats += bot.games;
    return seats / 2;
}

LadderRatings::LadderRatings(Hosting& hosting)
    : hosting_(hosting),
      latest_(std::make_shared<LadderFit>(LadderFit{hosting.store.ratings(), hosting.started})) {}

void LadderRatings::work(const std::stop_token& stop) {
    const Plan& plan = hosting_.plan;
    Tally tally(static_cast<int>(plan.entrants.size()), plan.scoring, true);
    std::int64_t last = 0;
    bool is_stored = true;
    FitClock::time_point next_store;
    for (FitClock::duration rest{}; sleep_for(rest, stop);) {
        const auto began = FitClock::now();
        if (add_new_pairs(hosting_.store, last, tally, stop) && !stop.stop_requested()) {
            auto fit = std::make_shared<const LadderFit>(fit_of(tally, plan, stop));
            const std::scoped_lock lock(mutex_);
            latest_ = std::move(fit);
            is_stored = false;
        }
        rest = std::max(shortest_fit_rest, rest_for_each_unit_of_fit * (FitClock::now() - began));
        if (is_stored || began < next_store) continue;
        hosting_.store.put_ratings(latest()->bots);
        is_stored = true;
        next_store = began + stored_fit_interval;
    }
    if (!is_stored) hosting_.store.put_ratings(latest()->bots);
}

std::shared_ptr<const LadderFit> LadderRatings::latest() const {
    const std::scoped_lock lock(mutex_);
    return latest_;
}

std::vector<LadderRow> LadderRatings::standings() const {
    const auto fit = latest();
    std::vector<LadderRow> rows;
    for (int bot = 0; hosting_.is_house_bot(bot); ++bot)
        rows.push_back({bot, nullptr, hosting_.plan.entrants[bot].name, fit->of(bot)});
    for (const TeamPointer& state : hosting_.teams.all()) {
        if (const auto bot = state->bot_in_play)
            rows.push_back({*bot, state, state->team.alias, fit->of(*bot)});
    }
    std::ranges::sort(rows, {}, [](const LadderRow& row) {
        const bool is_rated = row.rating.games > 0;
        return std::tuple(!is_rated, is_rated ? row.rating.group : 0, -row.rating.elo, row.bot);
    });
    return rows;
}

}  // namespace sungka::arena
