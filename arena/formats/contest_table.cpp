#include "arena/formats/contest_table.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <tuple>

#include <fmt/core.h>

#include "arena/formats/table.hpp"

namespace sungka::arena {
namespace {

/// A rating's group, negated, and the figure that ranks within it.
using Merit = std::pair<int, double>;

std::vector<Merit> merits_by_rating(const RatingTable& table) {
    std::vector<Merit> merits;
    for (const Rating& rating : table.ratings) {
        // Rounded, so that the fit's last digits break no tie.
        merits.emplace_back(-rating.group, std::round(100 * rating.elo));
    }
    return merits;
}

std::vector<Merit> merits_by_score(const std::vector<ContestScore>& scores) {
    std::vector<Merit> merits;
    merits.reserve(scores.size());
    for (const ContestScore& score : scores) merits.emplace_back(0, score.share().value_or(-1));
    return merits;
}

}  // namespace

std::optional<double> ContestScore::share() const {
    return at_stake > 0 ? std::optional(points / at_stake) : std::nullopt;
}

void ContestTable::add(const PairRecord& pair, std::optional<int> cell) {
    const auto [low, high] = std::ranges::minmax(pair.games[0].entrants);
    const std::array two{low, high};
    encounters_.try_emplace(two, Encounter{two}).first->second.add(pair, plan_.scoring);
    if (cell) opening_luck_.add(two, *cell);
    same_play_.add(pair);
}

ContestScore ContestTable::against(int bot, int opponent) const {
    ContestScore score;
    const auto met = encounters_.find({std::min(bot, opponent), std::max(bot, opponent)});
    if (met != encounters_.end()) count(score, met->second.seen_by(bot));
    return score;
}

std::vector<ContestScore> ContestTable::totals() const {
    std::vector<ContestScore> scores(plan_.entrants.size());
    for (const auto& [two, encounter] : encounters_) {
        for (const int bot : two) count(scores[bot], encounter.seen_by(bot));
    }
    return scores;
}

std::vector<int> ContestTable::ranking(const Tally& tally, const RatingTable& ratings) const {
    const std::vector<ContestScore> scores = totals();
    const std::vector<Merit> merits =
        contest_use(plan_).ranks_by_rating ? merits_by_rating(ratings) : merits_by_score(scores);

    std::vector<double> among_level(scores.size());
    for (const auto& [two, encounter] : encounters_) {
        if (merits[two[0]] != merits[two[1]]) continue;
        if (plan_.is_house_bot(two[0]) || plan_.is_house_bot(two[1])) continue;
        for (const int which : {0, 1}) among_level[two[which]] += encounter.scores[which];
    }

    std::vector<int> bots(scores.size());
    std::iota(bots.begin(), bots.end(), 0);
    std::ranges::sort(bots, std::greater(), [&](int bot) {
        return std::tuple(merits[bot], among_level[bot], -tally.bots()[bot].forfeits(),
                          scores[bot].margin, -bot);
    });
    return bots;
}

void ContestTable::count(ContestScore& score, const Encounter& own) const {
    score.points += own.scores[0];
    score.at_stake += static_cast<double>(own.pairs) * (plan_.scoring == Scoring::game ? 2 : 1);
    score.margin += own.margin;
}

std::string ranking_rule(const Plan& plan) {
    const ContestUse& use = contest_use(plan);
    if (!use.ranking_rule.empty()) return std::string(use.ranking_rule);
    return fmt::format(
        "Ranked by {}. Ties go by the points that the tied entries took from each other, then "
        "fewer forfeits, then total margin, then by lot.",
        use.ranks_by_rating ? "rating" : "score");
}

}  // namespace sungka::arena
