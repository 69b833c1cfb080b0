#include "arena/stats/results.hpp"

#include "arena/model/game_clock.hpp"
#include "arena/stats/bracket.hpp"
#include "arena/stats/contest_table.hpp"
#include "arena/stats/swiss.hpp"
#include "arena/stats/tuning.hpp"

namespace sungka::arena {
namespace {

constexpr int level_cell = 2;

Tally empty_tally(const Plan& plan, bool watch_repeats) {
    return {static_cast<int>(plan.entrants.size()), plan.scoring, watch_repeats};
}

/// The bot that went past its allowance of faults in the pair just tallied. If both did, the
/// earlier game decides, and within one game it is the new bot.
std::optional<int> too_faulty_bot(const Tally& tally, const PairRecord& pair, int max_faults) {
    const auto faults_of = [&](int bot) {
        const BotTotals& totals = tally.bots()[bot];
        return totals.forfeits() - totals.forfeits_by_cause[static_cast<int>(Termination::time)];
    };
    const auto faults_in_second_game = [&](int bot) {
        const GameRecord& game = pair.games[1];
        const auto& forfeit = game.forfeits[game.entrants[0] == bot ? 0 : 1];
        return forfeit && forfeit->cause != Termination::time ? 1 : 0;
    };
    for (const int bot : {0, 1}) {
        if (faults_of(bot) - faults_in_second_game(bot) > max_faults) return bot;
    }
    for (const int bot : {0, 1}) {
        if (faults_of(bot) > max_faults) return bot;
    }
    return std::nullopt;
}

}  // namespace

Results::Results(const Plan& plan, PairSource stored)
    : plan_(plan),
      stored_(std::move(stored)),
      tally_(empty_tally(plan, false)),
      node_overruns_(plan.entrants.size()) {
    if (plan.format == Format::sprt) sprt_ = SprtState{};
    if (plan.format == Format::swiss) swiss_ = std::make_unique<Swiss>(plan);
    if (plan.format == Format::knockout) bracket_ = std::make_unique<Bracket>(plan);
    if (plan.format == Format::tune) tuning_ = std::make_unique<Tuning>(plan);
    if (plan.contest) contest_ = std::make_unique<ContestTable>(plan);
}

Results::Results(Results&& other) noexcept = default;
Results::~Results() = default;

Results Results::of_stored(const Plan& plan, const PairSource& stored,
                           const std::function<void(const Results&)>& after_each) {
    Results results(plan, stored);
    stored([&](const PairRecord& pair) {
        const std::int64_t games = results.tally().games();
        results.add(pair);
        if (after_each && results.tally().games() > games) after_each(results);
    });
    return results;
}

void Results::add(const PairRecord& pair) {
    if (sprt_ && (concluded() || pair.game_id(0) != tally_.games() + 1)) return;
    openings_ran_out_ = openings_ran_out_ || pair.label.opening_repeats;
    if (pair.label.opening_unbalanced) ++unbalanced_pairs_;
    // Each pair of a tuning run has its own values, so none is a repeat.
    if (openings_ran_out_ && !tuning_ && !tally_.watches_repeats()) {
        tally_ = empty_tally(plan_, true);
        stored_([&](const PairRecord& earlier) {
            if (earlier.label.number < pair.label.number) tally_.add(earlier);
        });
    }
    const auto cell = tally_.add(pair);
    count_node_overruns(pair);
    if (sprt_) {
        if (const auto bot = too_faulty_bot(tally_, pair, plan_.sprt.max_faults)) {
            sprt_->stop = *bot == 0 ? SprtState::Stop::new_faulty : SprtState::Stop::old_faulty;
        }
        advance_sprt(cell);
    }
    if (swiss_) swiss_->add(pair);
    if (bracket_) bracket_->add(pair);
    if (tuning_) tuning_->add(pair);
    if (contest_) contest_->add(pair);
}

std::vector<int> Results::ranking() const {
    if (bracket_) return bracket_->ranking();
    if (swiss_) return swiss_->ranking();
    return contest_ ? contest_->ranking(tally_) : std::vector<int>{};
}

void Results::count_node_overruns(const PairRecord& pair) {
    for (const GameRecord& game : pair.games) {
        for (const Ply& ply : game.plies) {
            const int bot = game.entrants[index_of(ply.side)];
            node_overruns_[bot] += is_far_past_node_limit(ply.nodes, plan_.entrants[bot].limits);
        }
    }
}

void Results::advance_sprt(std::optional<int> cell) {
    SprtState& state = *sprt_;
    state.llr = log_likelihood_ratio(tally_.pentanomial(), plan_.sprt);
    state.idle_streak = cell.value_or(level_cell) == level_cell ? state.idle_streak + 1 : 0;
    if (concluded()) return;  // a fault comes before any verdict
    state.verdict = verdict_at(state.llr, plan_.sprt);
    if (state.verdict != Verdict::undecided) {
        state.stop = SprtState::Stop::verdict;
    } else if (state.idle_streak >= SprtState::longest_idle_streak) {
        state.stop = SprtState::Stop::no_difference;
    }
}

RatingTable rate_field(const Plan& plan, const Tally& tally) {
    RatingOptions options{.first_mover = plan.rating.first_mover,
                          .fit_first_mover = plan.rating.fit_first_mover};
    const int bots = static_cast<int>(plan.entrants.size());
    for (int bot = 0; bot < bots; ++bot) {
        const auto anchor = plan.rating.anchors.find(plan.entrants[bot].name);
        if (anchor != plan.rating.anchors.end()) options.anchors[bot] = anchor->second;
    }
    return rate(bots, tally.meetings(), options);
}

MatchEstimate estimate_match(const Results& results) {
    const RatingSettings& rating = results.plan().rating;
    const std::vector<Meeting> meetings = results.tally().meetings();
    return estimate_match(
        meetings.empty() ? Meeting{} : meetings[0],
        {.first_mover = rating.first_mover, .fit_first_mover = rating.fit_first_mover});
}

std::vector<std::int64_t> games_of_changes(const Entrant& bot) {
    std::vector<std::int64_t> games;
    for (const EarlierProgram& earlier : bot.earlier) {
        const std::int64_t pair =
            earlier.unplayed.empty() ? earlier.last_pair + 1 : earlier.unplayed.front();
        if (earlier.last_pair > 0 && (games.empty() || games.back() != 2 * pair - 1)) {
            games.push_back(2 * pair - 1);
        }
    }
    return games;
}

}  // namespace sungka::arena
