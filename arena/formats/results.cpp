#include "arena/formats/results.hpp"

#include <cassert>

#include "arena/formats/table.hpp"
#include "arena/model/game_clock.hpp"

namespace sungka::arena {
namespace {

Tally empty_tally(const Plan& plan, bool watch_repeats) {
    return {static_cast<int>(plan.entrants.size()), plan.scoring, watch_repeats};
}

}  // namespace

Results::Results(const Plan& plan, PairSource stored)
    : plan_(plan),
      format_(format_of(plan)),
      stored_(std::move(stored)),
      tally_(empty_tally(plan, false)),
      node_overruns_(plan.entrants.size()),
      state_(format_.make_state(plan)) {
    if (!plan.contest) return;
    contest_.emplace(plan);
    if (!contest_use(plan).annuls_withdrawn) return;
    for (int bot = 0; bot < std::ssize(plan.entrants); ++bot) {
        if (plan.is_withdrawn(bot)) annulled_.insert(bot);
    }
}

bool Results::add(const PairRecord& pair) {
    assert(tally_.bots().size() == plan_.entrants.size());
    if (!state_->counts(pair, tally_)) return false;
    if (annuls(pair.games[0].entrants)) {
        tally_.add_annulled_pair();
        return false;
    }

    openings_ran_out_ = openings_ran_out_ || pair.label.opening_repeats;
    if (pair.label.opening_unbalanced) ++unbalanced_pairs_;
    // A bot that gets other options for each pair never repeats a pair.
    if (openings_ran_out_ && !format_.traits.varies_one_bot && !tally_.watches_repeats()) {
        tally_ = empty_tally(plan_, true);
        stored_([&](const PairRecord& earlier) {
            if (earlier.label.number >= pair.label.number) return;
            annuls(earlier.games[0].entrants) ? tally_.add_annulled_pair()
                                              : void(tally_.add(earlier));
        });
    }

    const auto cell = tally_.add(pair);
    count_node_overruns(pair);
    state_->add(pair, tally_, cell);
    if (contest_) contest_->add(pair, cell);
    return true;
}

bool Results::annuls(const std::array<int, 2>& bots) const {
    return annulled_.contains(bots[0]) || annulled_.contains(bots[1]);
}

std::optional<std::int64_t> Results::planned_games() const {
    // Withdrawals can leave a ladder with nobody to pair.
    if (format_.traits.has_open_field && plan_.entrants.size() < plan_.retired.size() + 2)
        return tally_.games();
    if (annulled_.empty()) {
        const auto pairs = planned_pairs(plan_);
        return pairs ? std::optional(2 * *pairs) : std::nullopt;
    }
    // A withdrawn entry plays no more, but the games that it has played stay in the run.
    Plan rest = plan_;
    rest.entrants.clear();
    std::int64_t seats = 0;
    for (int bot = 0; bot < std::ssize(plan_.entrants); ++bot) {
        if (!annulled_.contains(bot)) rest.entrants.push_back(plan_.entrants[bot]);
        seats += tally_.bots()[bot].games;
    }
    return 2 * planned_pairs(rest).value() + tally_.games() - seats / 2;
}

void Results::add_new_bots() {
    while (tally_.bots().size() < plan_.entrants.size()) tally_.add_bot();
    node_overruns_.resize(plan_.entrants.size());
}

void Results::count_node_overruns(const PairRecord& pair) {
    for (const GameRecord& game : pair.games) {
        for (const Ply& ply : game.plies) {
            const int bot = game.entrants[index_of(ply.side)];
            node_overruns_[bot] += is_far_past_node_limit(ply.nodes, plan_.entrants[bot].limits);
        }
    }
}

}  // namespace sungka::arena
