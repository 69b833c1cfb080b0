#include "arena/stats/place_ranges.hpp"

#include <algorithm>
#include <cmath>

#include "arena/stats/scale.hpp"

namespace sungka::arena {
namespace {

/// For each end of a range.
constexpr double error_rate = 0.025;

/// A hypothesis with a larger p-value is plainly true, and need not make the test stricter.
constexpr double plainly_true = 0.995;

/// Whether Simes's test finds a false hypothesis among those with these sorted p-values.
bool has_false_hypothesis(std::span<const double> p_values) {
    const double step = error_rate / static_cast<double>(p_values.size());
    for (std::size_t index = 0; index < p_values.size() && p_values[index] <= error_rate; ++index) {
        if (p_values[index] <= step * static_cast<double>(index + 1)) return true;
    }
    return false;
}

/// A lower confidence bound on the number of false hypotheses (Goeman and Solari, 2011). Counting
/// the small p-values would not do: among 60 equal entries, some always look better by chance.
int least_false_hypotheses(std::vector<double> p_values) {
    std::erase_if(p_values, [](double p_value) { return p_value > plainly_true; });
    std::ranges::sort(p_values);
    std::size_t count = 0;
    while (count < p_values.size() && has_false_hypothesis(std::span(p_values).subspan(count)))
        ++count;
    return static_cast<int>(count);
}

/// If the players above some line are surely above it, then those below it are surely below, and
/// the other way round.
void make_consistent(std::vector<PlaceRange>& ranges) {
    for (int line = 1; line < std::ssize(ranges); ++line) {
        const auto above = std::span(ranges).first(line);
        const auto below = std::span(ranges).subspan(line);
        if (std::ranges::max(above, {}, &PlaceRange::worst).worst > line &&
            std::ranges::min(below, {}, &PlaceRange::best).best <= line)
            continue;
        for (PlaceRange& range : above) range.worst = std::min(range.worst, line);
        for (PlaceRange& range : below) range.best = std::max(range.best, line + 1);
    }
}

}  // namespace

std::vector<PlaceRange> place_ranges(const RatingTable& table, std::span<const int> ranking,
                                     std::span<const double> design_effects) {
    std::vector<PlaceRange> ranges;
    for (const int player : ranking) {
        std::vector<double> not_stronger;
        std::vector<double> not_weaker;
        for (const int other : ranking) {
            if (other == player || table.ratings[other].group != table.ratings[player].group)
                continue;
            const double variance = table.gap_variance(player, other) *
                                    (design_effects[player] + design_effects[other]) / 2;
            const double lead = (table.ratings[other].elo - table.ratings[player].elo) /
                                std::sqrt(std::max(variance, 1e-18));
            not_stronger.push_back(normal_cdf(-lead));
            not_weaker.push_back(normal_cdf(lead));
        }
        const int place = static_cast<int>(ranges.size()) + 1;
        ranges.push_back({std::min(place, 1 + least_false_hypotheses(std::move(not_stronger))),
                          std::max(place, static_cast<int>(ranking.size()) -
                                              least_false_hypotheses(std::move(not_weaker)))});
    }
    make_consistent(ranges);
    return ranges;
}

double chance_gap(double games, double design_effect) {
    // A decisive game between equals gives information of 1/4 about a rating in logits.
    return z95 * elo_per_logit * std::sqrt(2 * 4 * design_effect / games);
}

}  // namespace sungka::arena
