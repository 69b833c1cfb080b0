#include "arena/stats/pentanomial.hpp"

#include <algorithm>
#include <cmath>

#include "arena/stats/pair_distribution.hpp"
#include "arena/stats/scale.hpp"

namespace sungka::arena {
namespace {

double elo_of(double score) {
    score = std::clamp(score, 0.001, 0.999);
    return elo_per_logit * std::log(score / (1 - score));
}

}  // namespace

MatchEstimate estimate_match(const Pentanomial& counts) {
    const auto [shares, pairs] = sample_of(counts);
    const double score = mean_score(shares);
    const double deviation = score_deviation(shares);
    const double error = deviation / std::sqrt(pairs);

    MatchEstimate estimate;
    estimate.score = score;
    estimate.elo = elo_of(score);
    estimate.elo_low = elo_of(score - z95 * error);
    estimate.elo_high = elo_of(score + z95 * error);
    estimate.elo95 = (estimate.elo_high - estimate.elo_low) / 2;
    estimate.los = normal_cdf((score - 0.5) / error);

    // The deviation is itself an estimate, which brings in skewness and kurtosis.
    const double lead = (score - 0.5) / deviation;
    const double skewness = central_moment(shares, 3) / std::pow(deviation, 3);
    const double kurtosis = central_moment(shares, 4) / std::pow(deviation, 4);
    const double lead_variance = 1 - lead * skewness + lead * lead * (kurtosis - 1) / 4;
    estimate.nelo = nelo_per_deviation * lead;
    estimate.nelo95 = nelo_per_deviation * z95 * std::sqrt(std::max(0.0, lead_variance) / pairs);

    estimate.has_spread = std::ranges::count_if(counts, [](auto count) { return count > 0; }) > 1;
    estimate.has_error = estimate.has_spread;
    return estimate;
}

MatchEstimate estimate_match(const Meeting& meeting, RatingOptions options) {
    Pentanomial counts{};
    for (const int south : {0, 1, 2}) {
        for (const int north : {0, 1, 2}) counts[south + north] += meeting.pairs[south][north];
    }
    MatchEstimate estimate = estimate_match(counts);
    if (counts == Pentanomial{}) return estimate;

    options.anchors.clear();
    const RatingTable table = rate(2, {{0, 1, meeting.pairs}}, options);
    const double error = std::sqrt(table.gap_variance(0, 1));
    estimate.score = score_in(meeting);
    estimate.elo = table.ratings[0].elo - table.ratings[1].elo;
    estimate.elo95 = z95 * error;
    estimate.elo_low = estimate.elo - estimate.elo95;
    estimate.elo_high = estimate.elo + estimate.elo95;
    estimate.los = normal_cdf(estimate.elo / error);
    // nElo is Elo on another scale, so its interval must include 0 whenever Elo's does.
    if (estimate.has_spread && estimate.elo95 > std::abs(estimate.elo) &&
        estimate.nelo95 < std::abs(estimate.nelo) && estimate.elo != 0) {
        estimate.nelo95 = estimate.elo95 * std::abs(estimate.nelo / estimate.elo);
    }
    estimate.bound = table.ratings[0].bound;
    estimate.has_error = true;
    return estimate;
}

}  // namespace sungka::arena
