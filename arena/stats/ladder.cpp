#include "arena/stats/ladder.hpp"

#include <algorithm>

#include "arena/stats/scale.hpp"

namespace sungka::arena {
namespace {

using Two = std::array<int, 2>;

/// How far from its first guess a bot with no games is taken to be, in Elo.
constexpr double prior_deviation = 400;

/// A batch may double a bot's pairs and no more, so a newcomer finds its level before it spends.
constexpr std::int64_t first_allowance = 2;

/// Adds `amount` on the gap between two bots.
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

/// A normal picture of the ratings, which narrows as pairs are planned.
///
/// The aim is the least sum, over all two bots, of their gap's variance times the doubt about
/// their order. With covariance C and the doubts as a matrix D, a pair along the gap x takes
/// k x'CDCx off that sum, where k is `shrinkage`.
class Outlook {
public:
    explicit Outlook(const LadderField& field) : field_(field) {
        const int bots = static_cast<int>(field.elo.size());
        for (int a = 0; a < bots; ++a) {
            for (int b = a + 1; b < bots && is_active(a); ++b) {
                if (is_active(b)) candidates_.push_back({{a, b}, information({a, b})});
            }
        }
        // Not the fit's own covariance, which knows nothing of newcomers or of gaps between groups.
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

    /// Sherman and Morrison's update, carried through to CDC.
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

    bool is_active(int bot) const { return std::ranges::count(field_.retired, bot) == 0; }

    double gap(Two two) const { return field_.elo[two[0]] - field_.elo[two[1]]; }

    /// What one pair tells of the gap, by Fisher's measure.
    double information(Two two) const {
        const double results = field_.scoring == Scoring::game ? 2 : 1;
        return results * expected_score(gap(two)) * expected_score(-gap(two)) /
               (elo_per_logit * elo_per_logit);
    }

    /// The density of a gap of 0. Student's, as with normal tails early luck is never checked.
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

LadderField ladder_field(const Tally& tally, PairCounts played, std::vector<int> retired) {
    LadderField field{{}, std::move(played), tally.scoring(), std::move(retired)};
    const RatingTable table = rate(static_cast<int>(tally.bots().size()), tally.meetings(), {});
    for (const Rating& rating : table.ratings) field.elo.push_back(rating.elo);
    return field;
}

std::vector<Two> most_telling_pairs(const LadderField& field, int most) {
    std::vector<std::int64_t> allowance(field.elo.size());
    for (const auto& [two, pairs] : field.played) {
        for (const int bot : two) allowance[bot] += pairs;
    }
    for (std::int64_t& pairs : allowance) pairs = std::max(pairs, first_allowance);

    Outlook outlook(field);
    std::vector<Two> chosen;
    while (std::ssize(chosen) < most) {
        const auto two = outlook.best();
        if (!two || --allowance[(*two)[0]] < 0 || --allowance[(*two)[1]] < 0) break;
        chosen.push_back(*two);
        outlook.plan(*two);
    }
    return chosen;
}

}  // namespace sungka::arena
