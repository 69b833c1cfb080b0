#include "arena/stats/sparse/group_covariance.hpp"

#include <algorithm>

#include "arena/stats/sparse/noise_columns.hpp"

namespace sungka::arena {
namespace {

constexpr double exact_tolerance = 1e-8;

/// Well below the error of sampling.
constexpr double sample_tolerance = 3e-3;

/// Bounds the memory.
constexpr int pushes_at_once = 16;

std::vector<Column> unit_columns(int nodes) {
    std::vector<Column> columns(nodes - 1, Column(nodes));
    for (int node = 1; node < nodes; ++node) columns[node - 1][node] = 1;
    return columns;
}

/// A random sum of ratings owes most of its variance to the broadest moves. So the influences on a
/// few such sums take in nearly all the noise behind those moves, as in a randomized SVD.
std::vector<Column> broad_influences(GroupNetwork& network, int count) {
    Random random(3);
    std::vector<Column> sums(count, Column(network.players() + 1));
    for (Column& sum : sums) {
        for (double& weight : sum) weight = random.fraction() - 0.5;
    }
    return network.influences_on(std::move(sums), sample_tolerance);
}

}  // namespace

GroupCovariance::GroupCovariance(GroupNetwork& network, std::span<const double> variances,
                                 Sampling sampling)
    : moves_(network.players() + 1) {
    if (network.players() > most_exact) local_.emplace(network, variances);
    NoiseColumns noise(network.nodes(), network.edges(), variances);
    if (!is_estimated()) {
        add_moves(network, noise.take_exactly(unit_columns(network.nodes())));
        return;
    }
    for (auto& moves : moves_) moves.reserve(sampling.broad + sampling.random);
    add_moves(network, noise.take_exactly(broad_influences(network, sampling.broad)));
    for (int left = sampling.random; left > 0; left -= pushes_at_once) {
        std::vector<Column> pushes(std::min(left, pushes_at_once));
        for (Column& push : pushes) push = noise.draw(sampling.random);
        add_moves(network, pushes);
    }
}

void GroupCovariance::add_moves(GroupNetwork& network, const std::vector<Column>& pushes) {
    std::vector<Column> moves =
        network.moves_after(pushes, is_estimated() ? sample_tolerance : exact_tolerance);
    for (std::size_t index = 0; local_ && index < moves.size(); ++index) {
        local_->remove_from(moves[index], pushes[index]);
    }
    for (std::size_t player = 0; player < moves_.size(); ++player) {
        for (const Column& move : moves) moves_[player].push_back(static_cast<float>(move[player]));
    }
}

double GroupCovariance::variance(int player) const {
    double sum = local_ ? local_->variance(player) : 0;
    for (const double move : moves_[player]) sum += move * move;
    return sum;
}

double GroupCovariance::gap_variance(int a, int b) const {
    double sum = local_ ? local_->gap_variance(a, b) : 0;
    for (std::size_t push = 0; push < moves_[a].size(); ++push) {
        const double gap = moves_[a][push] - moves_[b][push];
        sum += gap * gap;
    }
    return sum;
}

}  // namespace sungka::arena
