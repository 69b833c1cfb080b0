#include "arena/formats/contest_table.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "arena/formats/table.hpp"

namespace sungka::arena {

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

std::vector<Criterion> ContestTable::criteria(const Standings& standings) const {
    Criterion merit{"score"};
    Criterion forfeits{.name = "forfeits", .kind = Criterion::Kind::faults};
    Criterion margin{.name = "total margin", .kind = Criterion::Kind::margin};
    for (const ContestScore& score : totals()) {
        merit.values.push_back(score.share().value_or(-1));
        margin.values.push_back(static_cast<double>(score.margin));
    }
    for (const BotTotals& bot : standings.tally.bots())
        forfeits.values.push_back(static_cast<double>(bot.forfeits()));
    if (contest_use(plan_).ranks_by_rating) merit = standings.rating_criterion();

    Criterion among_level{"head-to-head points", std::vector<double>(merit.values.size())};
    for (const auto& [two, encounter] : encounters_) {
        if (merit.values[two[0]] != merit.values[two[1]]) continue;
        if (plan_.is_house_bot(two[0]) || plan_.is_house_bot(two[1])) continue;
        for (const int which : {0, 1}) among_level.values[two[which]] += encounter.scores[which];
    }
    return {merit, among_level, forfeits, margin};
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
