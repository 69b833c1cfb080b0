#include "arena/stats/rating_errors.hpp"

#include <algorithm>
#include <cmath>
#include <deque>

namespace sungka::arena {
namespace {

/// A few results can show no spread at all, so each fitted unknown brings this many observations
/// with the spread of decisive, independent games.
constexpr double prior_observations = 4;

/// The variance of the points of two such games between equals.
constexpr double even_pair_variance = 0.5;

double decisive_variance(double score) {
    return score * (1 - score);
}

/// The share of an unknown that is determined by evidence with this information, from 0 to 1.
double leverage(const LinkMatrix& information, const LinkMatrix& covariance) {
    const double trace = information.gap * covariance.gap +
                         2 * information.mixed * covariance.mixed +
                         information.advantage * covariance.advantage;
    return std::clamp(trace, 0.0, 1.0);
}

struct PairEvidence {
    const Link* link = nullptr;
    double count = 0;
    double leverage = 0;
    LinkMatrix residuals;  ///< summed squares and products
    LinkMatrix modelled;   ///< what one pair of decisive, independent games would add to them
};

struct SingleEvidence {
    const Link* link = nullptr;
    std::array<double, 2> games{};
    std::array<double, 2> variances{};  ///< of a decisive game
    double draws = 0;
    double leverage = 0;
};

PairEvidence pairs_of(const Link& link, const std::array<double, 2>& scores,
                      const LinkMatrix& covariance) {
    PairEvidence pairs{.link = &link};
    for (int south = 0; south < 3; ++south) {
        for (int north = 0; north < 3; ++north) {
            const auto count = static_cast<double>(link.meeting->pairs[south][north]);
            const double sum = (south + north) / 2.0 - (scores[0] + scores[1]);
            const double difference = (south - north) / 2.0 - (scores[0] - scores[1]);
            pairs.count += count;
            pairs.residuals.add({sum * sum, sum * difference, difference * difference}, count);
        }
    }
    pairs.modelled =
        LinkMatrix::of_seats(decisive_variance(scores[0]), decisive_variance(scores[1]));
    LinkMatrix information;
    information.add(pairs.modelled, pairs.count);
    pairs.leverage = leverage(information, covariance);
    return pairs;
}

SingleEvidence singles_of(const Link& link, const std::array<double, 2>& scores,
                          const LinkMatrix& covariance) {
    SingleEvidence singles{.link = &link};
    for (int seat = 0; seat < 2; ++seat) {
        const auto& [losses, draws, wins] = link.meeting->singles[seat];
        singles.games[seat] = static_cast<double>(losses + draws + wins);
        singles.variances[seat] = decisive_variance(scores[seat]);
        singles.draws += static_cast<double>(draws);
    }
    singles.leverage = leverage(LinkMatrix::of_seats(singles.games[0] * singles.variances[0],
                                                     singles.games[1] * singles.variances[1]),
                                covariance);
    return singles;
}

/// How much more the field's pairs vary than independent games would: 2 if a pair is one result.
double pair_dispersion(const std::deque<PairEvidence>& all) {
    double seen = 0;
    double modelled = 0;
    for (const PairEvidence& pairs : all) {
        seen += pairs.residuals.gap;
        modelled += (pairs.count - pairs.leverage) * pairs.modelled.gap;
    }
    if (seen <= modelled + 1e-9) return 1;
    return seen < 2 * modelled ? seen / modelled : 2;
}

/// A weighted mean of the residuals' variance and the model's. The fit has used up `leverage` of
/// the pairs, and a lopsided pair says less about the spread than an even one.
LinkMatrix pair_noise(const PairEvidence& pairs, double dispersion) {
    const double worth = pairs.modelled.gap / even_pair_variance;
    const double prior = prior_observations * pairs.leverage;
    const double total = worth * (pairs.count - pairs.leverage) + prior;
    LinkMatrix noise;
    noise.add(pairs.residuals, pairs.count * worth / total);
    noise.add(pairs.modelled, pairs.count * dispersion * prior / total);
    return noise;
}

/// Ordo's draw model, from the variance of a decisive game and the draw rate between equals.
double draw_chance(double variance, double even_rate) {
    const double root =
        std::sqrt(std::max(0.0, even_rate * even_rate + 4 * variance * (1 - 2 * even_rate)));
    return 4 * variance * even_rate / (root + even_rate);
}

/// The draw rate between equals at which the model expects as many draws as there were.
double even_draw_rate(const std::deque<SingleEvidence>& all) {
    double games = 0;
    double draws = 0;
    double prior = 0;
    for (const SingleEvidence& singles : all) {
        games += singles.games[0] + singles.games[1];
        draws += singles.draws;
        prior += prior_observations * singles.leverage;
    }
    if (draws == 0) return 0;

    double low = 0;
    double high = games / (games + prior);  // below 1, so that all draws still leave an error
    while (high - low > 1e-7) {
        const double rate = (low + high) / 2;
        double expected = 0;
        for (const SingleEvidence& singles : all) {
            expected += singles.games[0] * draw_chance(singles.variances[0], rate) +
                        singles.games[1] * draw_chance(singles.variances[1], rate);
        }
        (expected < draws ? low : high) = rate;
    }
    return low;
}

LinkMatrix single_noise(const SingleEvidence& singles, double even_rate) {
    const auto noise = [&](int seat) {
        const double variance = singles.variances[seat];
        return singles.games[seat] * (variance - draw_chance(variance, even_rate) / 4);
    };
    return LinkMatrix::of_seats(noise(0), noise(1));
}

}  // namespace

void estimate_noise(const RatingModel& model,
                    const std::function<LinkMatrix(const Link&)>& plain_covariance,
                    const std::function<void(const Link&, const LinkMatrix&)>& add) {
    std::deque<PairEvidence> all_pairs;
    std::deque<SingleEvidence> all_singles;
    for (const Link& link : model.links()) {
        if (link.meeting == nullptr) {  // a sweep has no observed spread
            LinkMatrix modelled;
            modelled.add(model.information(link), link.weight);
            add(link, modelled);
            continue;
        }
        const auto scores = model.expected_scores(link);
        const LinkMatrix covariance = plain_covariance(link);
        const PairEvidence pairs = pairs_of(link, scores, covariance);
        if (pairs.count > 0) all_pairs.push_back(pairs);
        const SingleEvidence singles = singles_of(link, scores, covariance);
        if (singles.games[0] + singles.games[1] > 0) all_singles.push_back(singles);
    }

    const double dispersion = pair_dispersion(all_pairs);
    for (const PairEvidence& pairs : all_pairs) {
        add(*pairs.link, pair_noise(pairs, dispersion));
    }
    const double even_rate = even_draw_rate(all_singles);
    for (const SingleEvidence& singles : all_singles) {
        add(*singles.link, single_noise(singles, even_rate));
    }
}

SquareMatrix covariance_of_unknowns(const RatingModel& model) {
    const SquareMatrix plain = inverse(model.information());
    SquareMatrix noise(plain.size());
    estimate_noise(
        model, [&](const Link& link) { return model.gather(link, plain); },
        [&](const Link& link, const LinkMatrix& part) { model.spread(link, part, noise); });
    return sandwich(plain, noise);
}

}  // namespace sungka::arena
