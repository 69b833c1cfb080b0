#include "arena/stats/ratings.hpp"

#include <algorithm>
#include <cmath>
#include <string>

#include <sungka/error.hpp>

#include "arena/stats/field.hpp"
#include "arena/stats/rating_errors.hpp"
#include "arena/stats/rating_model.hpp"
#include "arena/stats/scale.hpp"

namespace sungka::arena {
namespace {

void check_range(const std::string& what, double elo) {
    if (!(std::abs(elo) <= 100'000)) {
        throw InputError(what + " must be between -100000 and 100000 Elo");
    }
}

/// Drops the fit's rounding noise, so that equal results give equal ratings, and never -0.
double tidy(double elo) {
    return std::round(elo * 1e6) / 1e6 + 0.0;
}

double error95(double variance) {
    return z95 * std::sqrt(std::max(0.0, variance));
}

template <class Value>
double mean_over(const std::vector<int>& players, Value value) {
    double sum = 0;
    for (const int player : players) sum += value(player);
    return sum / static_cast<double>(players.size());
}

void fill_covariance(const Group& group, const RatingModel& model, const SquareMatrix& unknowns,
                     SquareMatrix& covariance) {
    for (const int a : group.players) {
        for (const int b : group.players) {
            for (const int row : {model.placement(a).own, model.placement(a).tier}) {
                for (const int column : {model.placement(b).own, model.placement(b).tier}) {
                    if (row == held || column == held) continue;
                    covariance(a, b) += elo_per_logit * elo_per_logit * unknowns(row, column);
                }
            }
        }
    }
}

/// Measures errors from the core's mean, so that a sweep's wide error does not spread to everyone.
void centre_covariance(const Group& group, SquareMatrix& covariance) {
    const std::vector<int>& origin = group.core.size() > 1 ? group.core : group.players;
    std::vector<double> with_origin(covariance.size());
    for (const int a : group.players) {
        with_origin[a] = mean_over(origin, [&](int b) { return covariance(a, b); });
    }
    const double of_origin = mean_over(origin, [&](int a) { return with_origin[a]; });
    for (const int a : group.players) {
        for (const int b : group.players) {
            covariance(a, b) += of_origin - with_origin[a] - with_origin[b];
        }
    }
}

void rank_group(std::vector<int> players, RatingTable& table) {
    std::ranges::stable_sort(players, std::greater{},
                             [&](int player) { return table.ratings[player].elo; });
    table.ranking.insert(table.ranking.end(), players.begin(), players.end());
    for (std::size_t place = 1; place < players.size(); ++place) {
        const int above = players[place - 1];
        const int below = players[place];
        const double lead = table.ratings[above].elo - table.ratings[below].elo;
        // Two anchors have no error between them.
        const double variance = std::max(1e-18, table.gap_variance(above, below));
        table.los_over_next[above] = normal_cdf(lead / std::sqrt(variance));
    }
}

}  // namespace

double score_in(const Meeting& meeting) {
    const auto [south, north] = seat_totals(meeting);
    return (south.points + north.points) / (south.games + north.games);
}

double RatingTable::gap_variance(int a, int b) const {
    return covariance(a, a) + covariance(b, b) - 2 * covariance(a, b);
}

RatingTable rate(int players, const std::vector<Meeting>& meetings, const RatingOptions& options) {
    for (const auto& [player, elo] : options.anchors) check_range("an anchor", elo);
    check_range("the first mover's advantage", options.first_mover);

    const Field field = survey_field(players, meetings, options);
    const RatingModel model(field, meetings, options);
    const SquareMatrix unknowns = covariance_of_unknowns(model);

    RatingTable table;
    table.ratings.resize(players);
    table.los_over_next.resize(players);
    table.covariance = SquareMatrix(players);
    for (std::size_t number = 0; number < field.groups.size(); ++number) {
        const Group& group = field.groups[number];
        fill_covariance(group, model, unknowns, table.covariance);
        double origin = 0;
        if (!group.anchored) {
            origin = mean_over(group.players, [&](int player) { return model.rating(player); });
            centre_covariance(group, table.covariance);
        }
        for (const int player : group.players) {
            table.ratings[player] = {.elo = tidy(elo_per_logit * (model.rating(player) - origin)),
                                     .error95 = error95(table.covariance(player, player)),
                                     .bound = field.bounds[player],
                                     .group = static_cast<int>(number)};
        }
        rank_group(group.players, table);
    }

    table.first_mover = tidy(elo_per_logit * model.advantage());
    table.first_mover_bound = model.advantage_bound();
    if (const int unknown = model.advantage_unknown(); unknown != held) {
        table.first_mover_error95 = elo_per_logit * error95(unknowns(unknown, unknown));
    }
    return table;
}

}  // namespace sungka::arena
