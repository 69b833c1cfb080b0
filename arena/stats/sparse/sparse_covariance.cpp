#include "arena/stats/sparse/sparse_covariance.hpp"

#include <algorithm>
#include <cassert>

#include "arena/stats/rating_errors.hpp"

namespace sungka::arena {
namespace {

constexpr Sampling for_errors{.broad = 32, .random = 96};

/// Leverages only weigh a meeting's observed spread against the model's, so rough ones will do.
constexpr Sampling for_leverages{.random = 32};

constexpr double advantage_tolerance = 1e-8;

/// A link's matrix along the line on which the advantage grows by 1, and its gap by `shift`.
double along_advantage(const LinkMatrix& matrix, double shift) {
    return shift * shift * matrix.gap + 2 * shift * matrix.mixed + matrix.advantage;
}

template <class Variance>
GroupCovariance covariance_in(GroupNetwork& network, Sampling sampling, Variance variance_of) {
    std::vector<double> variances;
    variances.reserve(network.links().size());
    for (const Link* link : network.links()) variances.push_back(variance_of(*link));
    return {network, variances, sampling};
}

}  // namespace

/// By player: its move after a push of `push_on(link)` along each link.
template <class Push>
std::vector<double> SparseCovariance::moves_after(Networks& networks, Push push_on) const {
    std::vector<Column> by_group;
    for (GroupNetwork& network : networks) {
        Column push(network.nodes());
        for (std::size_t index = 0; index < network.links().size(); ++index) {
            push_along(network.edges()[index], push_on(*network.links()[index]), push);
        }
        by_group.push_back(network.moves_after({push}, advantage_tolerance)[0]);
    }
    std::vector<double> moves(node_of_.size());
    for (std::size_t player = 0; player < moves.size(); ++player) {
        moves[player] = by_group[group_of_[player]][node_of_[player]];
    }
    return moves;
}

SparseCovariance::SparseCovariance(const Field& field, const RatingModel& model,
                                   const RatingOptions& options)
    : group_of_(field.tier.size()),
      node_of_(field.tier.size()),
      shifts_(field.tier.size()),
      with_advantage_(field.tier.size()) {
    Networks networks = networks_of(field, model, options);
    double plain = 0;  // the advantage's variance if all games were decisive and independent
    if (options.fit_first_mover) {
        shifts_ =
            moves_after(networks, [&](const Link& link) { return -model.information(link).mixed; });
        double information = 0;
        for (const Link& link : model.links()) {
            if (link.is_sweep()) continue;
            information += along_advantage(model.information(link), shift_across(link));
        }
        plain = 1 / information;
    }

    const std::vector<LinkMatrix> noise = noise_of(networks, model, plain);
    const auto noise_on = [&](const Link& link) { return noise[&link - model.links().data()]; };
    for (GroupNetwork& network : networks) {
        groups_.push_back(covariance_in(network, for_errors,
                                        [&](const Link& link) { return noise_on(link).gap; }));
    }
    if (!options.fit_first_mover) return;

    for (const Link& link : model.links()) {
        if (link.is_sweep()) continue;
        advantage_variance_ += plain * plain * along_advantage(noise_on(link), shift_across(link));
    }
    with_advantage_ = moves_after(networks, [&](const Link& link) {
        const LinkMatrix part = noise_on(link);
        return link.is_sweep() ? 0 : plain * (part.mixed + shift_across(link) * part.gap);
    });
}

SparseCovariance::Networks SparseCovariance::networks_of(const Field& field,
                                                         const RatingModel& model,
                                                         const RatingOptions& options) {
    for (int group = 0; group < std::ssize(field.groups); ++group) {
        int node = ground;
        for (const int player : field.groups[group].players) {
            group_of_[player] = group;
            node_of_[player] = ++node;
        }
    }
    std::vector<std::vector<const Link*>> links(field.groups.size());
    for (const Link& link : model.links()) {
        if (link.has_players()) links[group_of_[link.players[0]]].push_back(&link);
    }
    Networks networks;
    networks.reserve(links.size());
    for (std::size_t group = 0; group < links.size(); ++group) {
        networks.emplace_back(field.groups[group], field, model, std::move(links[group]), node_of_,
                              options);
    }
    return networks;
}

double SparseCovariance::shift_across(const Link& link) const {
    return link.has_players() ? shifts_[link.players[0]] - shifts_[link.players[1]] : 0;
}

/// By link.
std::vector<LinkMatrix> SparseCovariance::noise_of(Networks& networks, const RatingModel& model,
                                                   double plain_advantage_variance) const {
    std::vector<GroupCovariance> plain;
    for (GroupNetwork& network : networks) {
        plain.push_back(covariance_in(network, for_leverages, [&](const Link& link) {
            return link.is_sweep() ? 0 : model.information(link).gap;
        }));
    }
    const auto plain_covariance = [&](const Link& link) {
        const auto [a, b] = link.players;
        const double shift = shift_across(link);
        LinkMatrix covariance{.gap = plain[group_of_[a]].gap_variance(node_of_[a], node_of_[b])};
        covariance.add({shift * shift, shift, 1}, plain_advantage_variance);
        return covariance;
    };
    std::vector<LinkMatrix> noise(model.links().size());
    estimate_noise(model, plain_covariance, [&](const Link& link, const LinkMatrix& part) {
        noise[&link - model.links().data()].add(part, 1);
    });
    return noise;
}

bool SparseCovariance::is_estimated() const {
    return std::ranges::any_of(groups_, &GroupCovariance::is_estimated);
}

double SparseCovariance::variance(int player) const {
    return groups_[group_of_[player]].variance(node_of_[player]) +
           from_advantage(shifts_[player], with_advantage_[player]);
}

double SparseCovariance::gap_variance(int a, int b) const {
    assert(group_of_[a] == group_of_[b]);
    return groups_[group_of_[a]].gap_variance(node_of_[a], node_of_[b]) +
           from_advantage(shifts_[a] - shifts_[b], with_advantage_[a] - with_advantage_[b]);
}

double SparseCovariance::from_advantage(double shift, double covariance) const {
    return shift * (2 * covariance + shift * advantage_variance_);
}

}  // namespace sungka::arena
