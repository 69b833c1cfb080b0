#include "arena/contest/hosted/neighbours.hpp"

#include <algorithm>
#include <cmath>

namespace sungka::arena {
namespace {

constexpr std::int64_t placing_pairs = 3;
constexpr std::int64_t pairs_of_neighbours = 2;

/// A version's pairs may be twice those that placed it, and this many more.
constexpr std::int64_t pairs_ahead_of_fit = 4;

}  // namespace

std::optional<std::size_t> choose_opponent(std::span<const Contender> ranking, std::size_t place,
                                           std::int64_t owed) {
    const Contender& own = ranking[place];
    if (own.pairs >= 2 * own.rated_pairs + pairs_ahead_of_fit) return std::nullopt;
    const bool is_placing = own.pairs < std::min(placing_pairs, owed);
    std::optional<std::size_t> best;
    std::pair<int, double> least_cost;
    const bool has_all = own.pairs >= owed;
    const std::size_t end = has_all ? std::min(place + 2, ranking.size()) : ranking.size();
    for (std::size_t index = has_all && place > 0 ? place - 1 : 0; index < end; ++index) {
        const Contender& other = ranking[index];
        if (index == place || other.is_busy) continue;
        const auto known = own.met->find(other.bot);
        const std::int64_t met = known == own.met->end() ? 0 : known->second;
        if (has_all && met >= pairs_of_neighbours) continue;
        const double distance = std::abs(static_cast<double>(index) - static_cast<double>(place));
        // Two versions with no games would tell nothing about either's rating.
        const int rank = is_placing && other.is_house && met == 0 ? 0
                         : other.is_house || other.pairs > 0      ? 1
                                                                  : 2;
        const std::pair cost(rank,
                             rank == 0 ? other.seconds : distance * static_cast<double>(2 + met));
        if (best && cost >= least_cost) continue;
        best = index;
        least_cost = cost;
    }
    return best;
}

}  // namespace sungka::arena
