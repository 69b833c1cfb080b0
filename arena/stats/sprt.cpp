#include "arena/stats/sprt.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "arena/stats/pair_distribution.hpp"
#include "arena/stats/scale.hpp"

namespace sungka::arena {
namespace {

/// Beyond this a hypothesis is a score that rounds to 0 or 1.
constexpr double widest_bound = 4000;

/// The most likely distribution under which `values`, which have both signs, average 0.
///
/// It is seen[i] / (1 + x values[i]) for one x. We solve for `slack`, the smallest of those
/// divisors, which stays exact when an empty cell must take a large share. With ratios r to that
/// cell's value, slack * sum(seen r / divisor) is concave, positive at 0 and not positive at 1, so
/// Newton's method from 1 falls to the root and cannot pass it.
Cells tilt(const Cells& seen, const Cells& values) {
    const double mean = std::inner_product(seen.begin(), seen.end(), values.begin(), 0.0);
    const double extreme = mean > 0 ? std::ranges::min(values) : std::ranges::max(values);
    Cells ratios;
    std::ranges::transform(values, ratios.begin(), [&](double value) { return value / extreme; });

    double slack = 1;
    const auto divisor = [&](std::size_t cell) { return 1 - ratios[cell] + slack * ratios[cell]; };
    for (int step = 0; step < 100; ++step) {
        double squares = 0;
        double descent = 0;
        for (std::size_t cell = 0; cell < seen.size(); ++cell) {
            const double term = seen[cell] * ratios[cell] / (divisor(cell) * divisor(cell));
            squares += term * ratios[cell];
            descent += term * (ratios[cell] - 1);
        }
        const double shrink = slack * squares / descent;
        if (!(shrink > 0 && shrink < 1)) break;
        slack *= shrink;
        if (shrink > 1 - 1e-9) break;  // the next step would be about the square of this one
    }

    Cells tilted;
    for (std::size_t cell = 0; cell < seen.size(); ++cell)
        tilted[cell] = seen[cell] / divisor(cell);
    return tilted;
}

Cells likeliest_with_elo(const Cells& seen, double elo) {
    Cells values = cell_scores;
    const double score = expected_score(elo);
    for (double& value : values) value -= score;
    return tilt(seen, values);
}

/// The uniform start avoids a second, lower maximum when nearly all pairs are level. A lead above
/// 0.94 is out of reach from there, so a large one starts from wins and losses that have it.
Cells starting_shares(double lead) {
    if (std::abs(lead) < 0.9) return {0.2, 0.2, 0.2, 0.2, 0.2};
    const double wins = (1 + lead / std::hypot(1.0, lead)) / 2;
    return {1 - wins, 0, 0, 0, wins};
}

/// Fishtest's iteration: make (mean - 1/2) / deviation = lead linear at the last answer, and solve.
Cells likeliest_with_nelo(const Cells& seen, double nelo) {
    const double lead = nelo / nelo_per_deviation;
    Cells shares = starting_shares(lead);
    for (int round = 0; round < 10; ++round) {
        const double mean = mean_score(shares);
        const double deviation = score_deviation(shares);
        Cells values = cell_scores;
        for (double& value : values) {
            value -= 0.5 + lead / 2 * (deviation + (value - mean) * (value - mean) / deviation);
        }
        const Cells last = shares;
        shares = tilt(seen, values);
        const auto settled = [](double a, double b) { return std::abs(a - b) < 1e-9; };
        if (std::ranges::equal(shares, last, settled)) break;
    }
    return shares;
}

Cells likeliest(const Cells& seen, EloModel model, double bound) {
    bound = std::clamp(bound, -widest_bound, widest_bound);
    return model == EloModel::logistic ? likeliest_with_elo(seen, bound)
                                       : likeliest_with_nelo(seen, bound);
}

}  // namespace

double log_likelihood_ratio(const Pentanomial& counts, const SprtSettings& test) {
    const auto [seen, pairs] = sample_of(counts);
    const Cells h0 = likeliest(seen, test.model, test.elo0);
    const Cells h1 = likeliest(seen, test.model, test.elo1);
    double per_pair = 0;
    for (std::size_t cell = 0; cell < seen.size(); ++cell) {
        per_pair += seen[cell] * std::log(h1[cell] / h0[cell]);
    }
    return pairs * per_pair;
}

LlrBounds llr_bounds(const SprtSettings& test) {
    return {.lower = std::log(test.beta / (1 - test.alpha)),
            .upper = std::log((1 - test.beta) / test.alpha)};
}

SprtVerdict verdict_at(double llr, const SprtSettings& test) {
    const LlrBounds bounds = llr_bounds(test);
    if (llr > bounds.upper) return SprtVerdict::h1;
    return llr < bounds.lower ? SprtVerdict::h0 : SprtVerdict::undecided;
}

}  // namespace sungka::arena
