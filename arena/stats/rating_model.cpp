#include "arena/stats/rating_model.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "arena/stats/scale.hpp"
#include "arena/stats/sparse/newton_step.hpp"
#include "arena/stats/stop.hpp"

namespace sungka::arena {
namespace {

/// Games between tiers weigh so little that they place the tiers and move nothing within one.
constexpr double weight_between_tiers = 1e-10;

/// Keeps an expected score from rounding to 0 or 1.
constexpr double largest_logit = 25;

constexpr int most_reweightings = 10;

double value_of(int unknown, const std::vector<double>& values) {
    return unknown == held ? 0 : values[unknown];
}

/// Calls `visit(unknown, sign)` for each unknown in a link's gap.
template <class Visit>
void for_each_term(const Link& link, Visit visit) {
    if (link.first.own != held) visit(link.first.own, 1.0);
    if (link.second.own != held) visit(link.second.own, -1.0);
    if (!link.is_sweep()) return;
    if (link.first.tier != held) visit(link.first.tier, 1.0);
    if (link.second.tier != held) visit(link.second.tier, -1.0);
}

double free_gap(const Link& link, const std::vector<double>& values) {
    double gap = 0;
    for_each_term(link, [&](int unknown, double sign) { gap += sign * values[unknown]; });
    return gap;
}

}  // namespace

RatingModel::RatingModel(const Field& field, const std::vector<Meeting>& meetings,
                         const RatingOptions& options) {
    place_players(field, options);
    link_meetings(field, meetings);
    if (options.fit_first_mover) {
        free_advantage(field, meetings, options);
    } else {
        given_advantage_ = options.first_mover / elo_per_logit;
    }
    if (std::ssize(placements_) <= options.most_dense) {
        fit_densely(options.stop);
    } else {
        fit_sparsely(options.stop);
    }
}

void RatingModel::fit_densely(const std::stop_token& stop) {
    const auto step = [&] {
        throw_if_stopped(stop);
        return solve(information(), gradient(links_));
    };
    maximise(links_, step);
    for (int round = 0; round < most_reweightings && reweight_reversed_sweeps(); ++round) {
        maximise(links_, step);
    }
}

void RatingModel::fit_sparsely(const std::stop_token& stop) {
    const auto first_sweep = std::partition(links_.begin(), links_.end(),
                                            [](const Link& link) { return !link.is_sweep(); });
    const std::span<const Link> within(links_.begin(), first_sweep);
    Laplacian solver(unknowns() + 1, stop);
    maximise(within, [&] { return step_within_tiers(*this, within, solver); });

    const std::span<const Link> sweeps(first_sweep, links_.end());
    solver = Laplacian(unknowns() + 1, stop);
    std::ranges::transform(unknowns_, first_step_between_tiers(*this, sweeps, solver),
                           unknowns_.begin(), std::plus());
    const auto step = [&] { return step_between_tiers(*this, sweeps, solver); };
    maximise(sweeps, step);
    for (int round = 0; round < most_reweightings && reweight_reversed_sweeps(); ++round) {
        maximise(sweeps, step);
    }
}

int RatingModel::add_unknown() {
    unknowns_.push_back(0);
    return static_cast<int>(unknowns_.size()) - 1;
}

void RatingModel::place_players(const Field& field, const RatingOptions& options) {
    placements_.resize(field.tier.size());
    for (const Group& group : field.groups) {
        double start = 0;  // near an anchor, since those may be thousands of Elo from 0
        for (const int player : group.core) {
            if (options.anchors.contains(player)) start = options.anchors.at(player);
        }
        for (const int player : group.players) {
            const int leader = field.tier[player];
            const bool in_core = leader == group.core.front();
            const auto anchor = options.anchors.find(player);
            RatingTerms& placement = placements_[player];
            placement.base =
                (anchor == options.anchors.end() ? start : anchor->second) / elo_per_logit;
            if (!in_core)
                placement.tier = player == leader ? add_unknown() : placements_[leader].tier;
            const bool is_origin =
                in_core && group.anchored ? anchor != options.anchors.end() : player == leader;
            if (!is_origin) placement.own = add_unknown();
        }
    }
}

// Adjacent tiers get one made-up draw, shared among their games, which makes their gap finite.
// Tiers further apart need none, because the tiers between already connect them.
void RatingModel::link_meetings(const Field& field, const std::vector<Meeting>& meetings) {
    std::map<std::pair<int, int>, std::vector<Link>> sweeps;
    links_.reserve(meetings.size() + 1);
    for (std::size_t index = 0; index < meetings.size(); ++index) {
        const Meeting& meeting = meetings[index];
        Link link{&meeting, placements_[meeting.first], placements_[meeting.second],
                  seat_totals(meeting)};
        link.players = {meeting.first, meeting.second};
        if (link.totals[0].games + link.totals[1].games == 0) continue;
        const int first_tier = field.tier[meeting.first];
        const int second_tier = field.tier[meeting.second];
        if (first_tier != second_tier) {
            link.meeting = nullptr;
            link.weight = weight_between_tiers;
        }
        if (field.joins_adjacent_tiers[index]) {
            sweeps[std::minmax(first_tier, second_tier)].push_back(link);
        } else {
            links_.push_back(link);
        }
    }
    for (const auto& [tiers, sweep] : sweeps) {
        double games = 0;
        for (const Link& link : sweep) games += link.totals[0].games + link.totals[1].games;
        for (Link link : sweep) {
            for (SeatTotal& total : link.totals) {
                const double drawn = total.games / games;
                total = {total.games + drawn, total.points + drawn / 2};
            }
            links_.push_back(link);
        }
    }
}

void RatingModel::free_advantage(const Field& field, const std::vector<Meeting>& meetings,
                                 const RatingOptions& options) {
    advantage_unknown_ = add_unknown();
    const bool rises = advantage_is_unbounded(0, field, meetings, options);
    const bool falls = advantage_is_unbounded(1, field, meetings, options);
    if (rises != falls) advantage_bound_ = rises ? Bound::at_least : Bound::at_most;
    // One made-up draw between equals makes it finite.
    if (rises || falls) links_.push_back({.totals = {SeatTotal{1, 0.5}, SeatTotal{}}});
}

double RatingModel::rating(int player) const {
    const RatingTerms& place = placements_[player];
    return place.base + value_of(place.own, unknowns_) + value_of(place.tier, unknowns_);
}

double RatingModel::advantage() const {
    return given_advantage_ + value_of(advantage_unknown_, unknowns_);
}

std::array<double, 2> RatingModel::logits(const Link& link) const {
    const double gap = link.first.base - link.second.base + free_gap(link, unknowns_);
    return {gap + advantage(), gap - advantage()};
}

std::array<double, 2> RatingModel::expected_scores(const Link& link) const {
    std::array<double, 2> scores = logits(link);
    for (double& score : scores) {
        score = expected_score(elo_per_logit * std::clamp(score, -largest_logit, largest_logit));
    }
    return scores;
}

LinkMatrix RatingModel::information(const Link& link) const {
    const auto [south, north] = expected_scores(link);
    return LinkMatrix::of_seats(link.weight * link.totals[0].games * south * (1 - south),
                                link.weight * link.totals[1].games * north * (1 - north));
}

SquareMatrix RatingModel::information() const {
    SquareMatrix whole(static_cast<int>(unknowns_.size()));
    for (const Link& link : links_) spread(link, information(link), whole);
    return whole;
}

void RatingModel::spread(const Link& link, const LinkMatrix& part, SquareMatrix& whole) const {
    for_each_term(link, [&](int row, double row_sign) {
        for_each_term(link, [&](int column, double column_sign) {
            whole(row, column) += row_sign * column_sign * part.gap;
        });
        if (advantage_unknown_ == held) return;
        whole(row, advantage_unknown_) += row_sign * part.mixed;
        whole(advantage_unknown_, row) += row_sign * part.mixed;
    });
    if (advantage_unknown_ != held) whole(advantage_unknown_, advantage_unknown_) += part.advantage;
}

LinkMatrix RatingModel::gather(const Link& link, const SquareMatrix& covariance) const {
    LinkMatrix part;
    for_each_term(link, [&](int row, double row_sign) {
        for_each_term(link, [&](int column, double column_sign) {
            part.gap += row_sign * column_sign * covariance(row, column);
        });
        if (advantage_unknown_ != held)
            part.mixed += row_sign * covariance(advantage_unknown_, row);
    });
    if (advantage_unknown_ != held) {
        part.advantage = covariance(advantage_unknown_, advantage_unknown_);
    }
    return part;
}

std::vector<double> RatingModel::gradient(std::span<const Link> links) const {
    std::vector<double> slopes(unknowns_.size());
    for (const Link& link : links) {
        const auto scores = expected_scores(link);
        const auto surplus = [&](int seat) {
            return link.weight *
                   (link.totals[seat].points - link.totals[seat].games * scores[seat]);
        };
        const double total = surplus(0) + surplus(1);
        for_each_term(link, [&](int unknown, double sign) { slopes[unknown] += sign * total; });
        if (advantage_unknown_ != held) slopes[advantage_unknown_] += surplus(0) - surplus(1);
    }
    return slopes;
}

// Newton's method. A logit that moves by d towards 0 gains at most e^d in curvature, so a step cut
// to ln(1 + d) / d of its length always raises the likelihood, and no line search is needed.
void RatingModel::maximise(std::span<const Link> links,
                           const std::function<std::vector<double>()>& next_step) {
    for (int round = 0; round < 200; ++round) {
        const std::vector<double> step = next_step();
        const double advantage_step = value_of(advantage_unknown_, step);
        double inward = 1e-12;
        for (const Link& link : links) {
            const auto now = logits(link);
            const double gap_step = free_gap(link, step);
            const std::array moves{gap_step + advantage_step, gap_step - advantage_step};
            for (int seat = 0; seat < 2; ++seat) {
                if (link.totals[seat].games > 0 && moves[seat] * now[seat] < 0) {
                    inward = std::max(inward, std::abs(moves[seat]));
                }
            }
        }
        const double share = std::log1p(inward) / inward;
        double longest = 0;
        for (std::size_t unknown = 0; unknown < step.size(); ++unknown) {
            unknowns_[unknown] += share * step[unknown];
            longest = std::max(longest, std::abs(step[unknown]));
        }
        if (longest < 1e-6) break;  // the next step would be about the square of this one
    }
}

// The made-up draws of several sweeps can together pull the winner of another below its loser.
bool RatingModel::reweight_reversed_sweeps() {
    bool found = false;
    for (Link& link : links_) {
        if (!link.is_sweep()) continue;
        const auto& [south, north] = link.totals;
        const auto scores = expected_scores(link);
        const double games = south.games + north.games;
        const double expected = (south.games * scores[0] + north.games * scores[1]) / games;
        const bool first_won = south.points + north.points > games / 2;
        if ((first_won ? expected : 1 - expected) > 0.55) continue;
        link.weight *= 2;
        found = true;
    }
    return found;
}

}  // namespace sungka::arena
