#include "arena/formats/ladder/pairing.hpp"

#include <algorithm>

#include "arena/stats/scale.hpp"

namespace sungka::arena {
namespace {

using Two = std::array<int, 2>;

/// The standard deviation, in Elo, of the rating of a bot with no games.
constexpr double prior_deviation = 400;

/// A batch may at most double a bot's pairs, so that a new bot gets a rough rating before it uses
/// many pairs. This many are allowed in any case.
constexpr std::int64_t first_allowance = 2;

/// The time to choose a batch grows with the cube of the bots, and a standing ladder retires
/// thousands of versions. The ratings that are shown still use every game.
constexpr std::size_t most_retired_used = 200;

/// Adds `amount` times xx' to the matrix, where x selects the rating gap between the two bots.
void add_on_gap(SquareMatrix& matrix, Two two, double amount) {
    const auto [a, b] = two;
    matrix(a, a) += amount;
    matrix(b, b) += amount;
    matrix(a, b) -= amount;
    matrix(b, a) -= amount;
}

double on_gap(const SquareMatrix& matrix, Two two) {
    const auto [a, b] = two;
    return matrix(a, a) + matrix(b, b) - 2 * matrix(a, b);
}

/// Models the ratings as a normal distribution, which narrows with each planned pair.
///
/// The goal is to minimize a sum over every two bots: the variance of their gap times the doubt
/// about their order. With covariance C and the doubts as a matrix D, a pair along the gap x takes
/// k x'CDCx off that sum, where k is `shrinkage`.
class RatingUncertainty {
public:
    explicit RatingUncertainty(const LadderField& field) : field_(field) {
        const int bots = static_cast<int>(field.elo.size());
        std::vector<bool> is_active(bots, true);
        for (const int bot : field.retired) is_active[bot] = false;
        for (int a = 0; a < bots; ++a) {
            for (int b = a + 1; b < bots && is_active[a]; ++b) {
                if (is_active[b]) candidates_.push_back({{a, b}, information({a, b})});
            }
        }
        // The rating fit's covariance is not used, because it does not cover new bots or gaps
        // between groups.
        SquareMatrix precision(bots);
        for (int bot = 0; bot < bots; ++bot) precision(bot, bot) = std::pow(prior_deviation, -2);
        for (const auto& [two, pairs] : field.played) {
            add_on_gap(precision, two, static_cast<double>(pairs) * information(two));
        }
        covariance_ = inverse(precision);

        SquareMatrix doubts(bots);
        for (const Candidate& each : candidates_) add_on_gap(doubts, each.two, doubt(each.two));
        worth_ = sandwich(covariance_, doubts);
    }

    std::optional<Two> best() const {
        const auto found = std::ranges::max_element(candidates_, {}, [&](const Candidate& each) {
            return shrinkage(each) * on_gap(worth_, each.two);
        });
        return found == candidates_.end() ? std::nullopt : std::optional(found->two);
    }

    /// Applies the Sherman-Morrison update to C, and the matching update to CDC.
    void plan(Two two) {
        const int bots = covariance_.size();
        const double k = shrinkage({two, information(two)});
        const double gap_worth = on_gap(worth_, two);
        std::vector<double> u(bots);
        std::vector<double> m(bots);
        for (int i = 0; i < bots; ++i) {
            u[i] = covariance_(two[0], i) - covariance_(two[1], i);
            m[i] = worth_(two[0], i) - worth_(two[1], i);
        }
        for (int i = 0; i < bots; ++i) {
            for (int j = 0; j < bots; ++j) {
                covariance_(i, j) -= k * u[i] * u[j];
                worth_(i, j) += k * (k * gap_worth * u[i] * u[j] - u[i] * m[j] - m[i] * u[j]);
            }
        }
    }

private:
    struct Candidate {
        Two two;
        double information;
    };

    double gap(Two two) const { return field_.elo[two[0]] - field_.elo[two[1]]; }

    /// The Fisher information that one pair gives about the gap.
    double information(Two two) const {
        const double results = field_.scoring == Scoring::game ? 2 : 1;
        return results * expected_score(gap(two)) * expected_score(-gap(two)) /
               (elo_per_logit * elo_per_logit);
    }

    /// The probability density of a gap of 0, under Student's t distribution. With the thin tails
    /// of a normal one, a lucky early result would never be tested again.
    double doubt(Two two) const {
        const double variance = on_gap(covariance_, two);
        const double tail = 1 + gap(two) * gap(two) / (3 * variance);
        return 1 / (std::sqrt(variance) * tail * tail);
    }

    double shrinkage(const Candidate& pair) const {
        return pair.information / (1 + pair.information * on_gap(covariance_, pair.two));
    }

    const LadderField& field_;
    std::vector<Candidate> candidates_;
    SquareMatrix covariance_;
    SquareMatrix worth_;
};

}  // namespace

LadderField ladder_field(const Tally& tally, const PairCounts& played,
                         const std::vector<int>& retired) {
    constexpr int left_out = -1;
    std::vector<int> index(tally.bots().size());
    for (std::size_t old = 0; old + most_retired_used < retired.size(); ++old)
        index[retired[old]] = left_out;

    LadderField field{.scoring = tally.scoring()};
    for (int bot = 0; bot < std::ssize(index); ++bot) {
        if (index[bot] == left_out) continue;
        index[bot] = static_cast<int>(field.bots.size());
        field.bots.push_back(bot);
    }
    for (const int bot : retired) {
        if (index[bot] != left_out) field.retired.push_back(index[bot]);
    }
    for (const auto& [two, pairs] : played) {
        const Two both{index[two[0]], index[two[1]]};
        if (std::ranges::count(both, left_out) == 0) field.played[both] = pairs;
    }
    std::vector<Meeting> meetings;
    for (Meeting meeting : tally.meetings()) {
        meeting.first = index[meeting.first];
        meeting.second = index[meeting.second];
        if (meeting.first != left_out && meeting.second != left_out) meetings.push_back(meeting);
    }
    const RatingTable table = rate(static_cast<int>(field.bots.size()), meetings, {});
    for (const Rating& rating : table.ratings) field.elo.push_back(rating.elo);
    return field;
}

std::vector<Two> most_informative_pairs(const LadderField& field, int most) {
    std::vector<std::int64_t> allowance(field.elo.size());
    for (const auto& [two, pairs] : field.played) {
        for (const int bot : two) allowance[bot] += pairs;
    }
    for (std::int64_t& pairs : allowance) pairs = std::max(pairs, first_allowance);

    RatingUncertainty uncertainty(field);
    std::vector<Two> chosen;
    while (std::ssize(chosen) < most) {
        const auto two = uncertainty.best();
        if (!two || --allowance[(*two)[0]] < 0 || --allowance[(*two)[1]] < 0) break;
        chosen.push_back({field.bots[(*two)[0]], field.bots[(*two)[1]]});
        uncertainty.plan(*two);
    }
    return chosen;
}

}  // namespace sungka::arena
