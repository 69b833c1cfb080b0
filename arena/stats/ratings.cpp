#include "arena/stats/ratings.hpp"

#include <algorithm>
#include <cmath>
#include <string>

#include <sungka/error.hpp>

#include "arena/stats/field.hpp"
#include "arena/stats/rating_errors.hpp"
#include "arena/stats/rating_model.hpp"
#include "arena/stats/scale.hpp"
#include "arena/stats/sparse/sparse_covariance.hpp"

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

void centre_covariance(const Group& group, SquareMatrix& covariance) {
    const std::vector<int>& origin = group.origin();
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

void add_dense_errors(const Field& field, const RatingModel& model, RatingTable& table) {
    const SquareMatrix unknowns = covariance_of_unknowns(model);
    table.covariance = SquareMatrix(static_cast<int>(table.ratings.size()));
    for (const Group& group : field.groups) {
        fill_covariance(group, model, unknowns, table.covariance);
        if (!group.anchored) centre_covariance(group, table.covariance);
        for (const int player : group.players) {
            table.ratings[player].error95 = error95(table.covariance(player, player));
        }
    }
    if (const int unknown = model.advantage_unknown(); unknown != held) {
        table.first_mover_error95 = elo_per_logit * error95(unknowns(unknown, unknown));
    }
}

void add_sparse_errors(const Field& field, const RatingModel& model, const RatingOptions& options,
                       RatingTable& table) {
    table.sparse_covariance = std::make_shared<SparseCovariance>(field, model, options);
    const SparseCovariance& covariance = *table.sparse_covariance;
    for (int player = 0; player < std::ssize(table.ratings); ++player) {
        table.ratings[player].error95 = elo_per_logit * error95(covariance.variance(player));
    }
    table.first_mover_error95 = elo_per_logit * error95(covariance.advantage_variance());
    table.errors_estimated = covariance.is_estimated();
}

void rank_group(std::vector<int> players, RatingTable& table) {
    std::ranges::stable_sort(players, std::greater{},
                             [&](int player) { return table.ratings[player].elo; });
    table.ranking.insert(table.ranking.end(), players.begin(), players.end());
}

}  // namespace

double score_in(const Meeting& meeting) {
    const auto [south, north] = seat_totals(meeting);
    return (south.points + north.points) / (south.games + north.games);
}

double RatingTable::gap_variance(int a, int b) const {
    if (sparse_covariance) {
        return elo_per_logit * elo_per_logit * sparse_covariance->gap_variance(a, b);
    }
    return covariance(a, a) + covariance(b, b) - 2 * covariance(a, b);
}

std::optional<double> RatingTable::los(int a, int b) const {
    if (ratings[a].group != ratings[b].group) return std::nullopt;
    // The gap between two anchors is given, and the games say nothing of it.
    const double variance = gap_variance(a, b);
    if (variance <= 0) return std::nullopt;
    return normal_cdf((ratings[a].elo - ratings[b].elo) / std::sqrt(variance));
}

RatingTable rate(int players, const std::vector<Meeting>& meetings, const RatingOptions& options) {
    for (const auto& [player, elo] : options.anchors) check_range("an anchor", elo);
    check_range("the first mover's advantage", options.first_mover);

    const Field field = survey_field(players, meetings, options);
    const RatingModel model(field, meetings, options);

    RatingTable table;
    table.ratings.resize(players);
    if (players <= options.most_dense) {
        add_dense_errors(field, model, table);
    } else {
        add_sparse_errors(field, model, options, table);
    }
    for (std::size_t number = 0; number < field.groups.size(); ++number) {
        const Group& group = field.groups[number];
        const auto rating_of = [&](int player) { return model.rating(player); };
        const double origin = group.anchored ? 0 : mean_over(group.players, rating_of);
        for (const int player : group.players) {
            Rating& rating = table.ratings[player];
            rating.elo = tidy(elo_per_logit * (model.rating(player) - origin));
            rating.bound = field.bounds[player];
            rating.group = static_cast<int>(number);
        }
        rank_group(group.players, table);
    }

    table.first_mover = tidy(elo_per_logit * model.advantage());
    table.first_mover_bound = model.advantage_bound();
    return table;
}

}  // namespace sungka::arena
