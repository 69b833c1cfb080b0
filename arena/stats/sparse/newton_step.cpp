#include "arena/stats/sparse/newton_step.hpp"

#include <cmath>
#include <numeric>

namespace sungka::arena {
namespace {

/// The next step corrects what this leaves.
constexpr double step_tolerance = 1e-4;

// An unknown's node is its index plus one.
static_assert(held + 1 == ground);

Column as_column(std::vector<double> by_unknown) {
    by_unknown.insert(by_unknown.begin(), 0);
    return by_unknown;
}

std::vector<double> as_step(Column column) {
    column.erase(column.begin());
    return column;
}

Edge edge_between_tiers(const Link& sweep, double weight) {
    return {sweep.first.tier + 1, sweep.second.tier + 1, weight};
}

std::vector<double> solved_step(std::vector<Edge> edges, Column column, Laplacian& solver) {
    solver.set_edges(std::move(edges));
    solver.solve({&column, 1}, step_tolerance);
    return as_step(std::move(column));
}

}  // namespace

std::vector<double> step_within_tiers(const RatingModel& model, std::span<const Link> links,
                                      Laplacian& solver) {
    const Column slopes = as_column(model.gradient(links));
    Column mixed(slopes.size());
    double advantage_curvature = 0;
    std::vector<Edge> edges;
    edges.reserve(links.size());
    for (const Link& link : links) {
        const LinkMatrix information = model.information(link);
        edges.push_back({link.first.own + 1, link.second.own + 1, information.gap});
        push_along(edges.back(), information.mixed, mixed);
        advantage_curvature += information.advantage;
    }
    if (model.advantage_unknown() == held) return solved_step(std::move(edges), slopes, solver);

    // The advantage is in every link, so it is solved apart, by its Schur complement.
    std::array columns{slopes, mixed};
    solver.set_edges(std::move(edges));
    solver.solve(columns, step_tolerance);
    auto& [step, for_advantage] = columns;
    const auto with_mixed = [&](const Column& column) {
        return std::inner_product(column.begin(), column.end(), mixed.begin(), 0.0);
    };
    const int advantage = model.advantage_unknown() + 1;
    // Rounding must not take the pivot to 0 where the ratings can stand in for the advantage.
    const double pivot = advantage_curvature * (1 + 1e-12) - with_mixed(for_advantage);
    const double change = (slopes[advantage] - with_mixed(step)) / pivot;
    for (std::size_t node = 0; node < step.size(); ++node) {
        step[node] -= change * for_advantage[node];
    }
    step[advantage] = change;
    return as_step(std::move(step));
}

std::vector<double> step_between_tiers(const RatingModel& model, std::span<const Link> sweeps,
                                       Laplacian& solver) {
    std::vector<Edge> edges;
    edges.reserve(sweeps.size());
    for (const Link& sweep : sweeps) {
        edges.push_back(edge_between_tiers(sweep, model.information(sweep).gap));
    }
    return solved_step(std::move(edges), as_column(model.gradient(sweeps)), solver);
}

std::vector<double> first_step_between_tiers(const RatingModel& model, std::span<const Link> sweeps,
                                             Laplacian& solver) {
    std::vector<Edge> edges;
    Column shortfalls(model.unknowns() + 1);
    for (const Link& sweep : sweeps) {
        const auto& [south, north] = sweep.totals;
        const double points = south.points + north.points;
        const double conceded = south.games + north.games - points;
        if (points == 0 || conceded == 0) continue;  // only a made-up draw gives a finite gap
        const double gap = model.rating(sweep.players[0]) - model.rating(sweep.players[1]);
        edges.push_back(edge_between_tiers(sweep, 1));
        push_along(edges.back(), std::log(points / conceded) - gap, shortfalls);
    }
    return solved_step(std::move(edges), std::move(shortfalls), solver);
}

}  // namespace sungka::arena
