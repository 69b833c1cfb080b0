#include "arena/player/simulation_sample.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "arena/player/simulation_positions.hpp"

namespace sungka::arena {
namespace {

constexpr std::size_t cases_for_a_rule = 36;
constexpr std::size_t cases_for_the_race = 98;  // every opening of seven holes, from both seats

/// Sorts by size. The rest of the key only tells different cases apart.
using SizeKey = std::tuple<int, int, int, Side, Move, Move, std::uint64_t>;
using CasesBySize = std::map<SizeKey, SimulationCase>;

SizeKey size_key(const SimulationCase& played) {
    const Position& before = played.before;
    // Positions that differ only in their stores or round test the same, unless a round ends.
    std::uint64_t board = played.after_as_last_round.over() ? before.hash() : 0;
    for (const Side side : {Side::south, Side::north}) {
        for (int hole = 1; hole <= before.rules().holes; ++hole) {
            board = board * 257 + (before.burnt(side, hole) ? 256 : before.hole(side, hole));
        }
    }
    return {before.shells_in_play(), played.drops, before.round(), before.mover(), played.move,
            played.others_choice,    board};
}

/// The smallest case of each trait for each mover, and then cases of all sizes.
std::vector<SimulationCase> choose_cases(const CasesBySize& all, std::size_t count) {
    std::vector<const SimulationCase*> sorted;
    std::set<std::size_t> chosen;
    std::array<MoveTraits, 2> covered;
    for (const auto& [key, played] : all) {
        MoveTraits& movers = covered[index_of(played.before.mover())];
        if ((played.traits & ~movers).any()) chosen.insert(sorted.size());
        movers |= played.traits;
        sorted.push_back(&played);
    }
    const std::size_t spread = std::max(count - std::min(count, chosen.size()), count / 2);
    const std::size_t steps = sorted.size() <= count ? sorted.size() : spread;
    for (std::size_t step = 1; step <= steps; ++step)
        chosen.insert(step * sorted.size() / steps - 1);

    std::vector<SimulationCase> cases;
    cases.reserve(chosen.size());
    for (const std::size_t index : chosen) cases.push_back(*sorted[index]);
    return cases;
}

}  // namespace

std::vector<std::vector<SimulationCase>> sample_cases(const Rules& rules) {
    std::map<TestedRule, CasesBySize> by_rule;
    const auto add = [&](const SimulationCase& played) {
        by_rule[played.rule].emplace(size_key(played), played);
    };
    for (const Position& position : made_up_positions(rules)) {
        for (const Move move : position.legal_moves()) {
            if (position.phase() != Phase::open) {
                add(make_case(position, move, 0));
                continue;
            }
            for (const Move other : position.shown_to(opponent(position.mover())).legal_moves()) {
                add(make_case(position, move, other));
            }
        }
    }
    std::vector<std::vector<SimulationCase>> lists;
    lists.reserve(by_rule.size());
    for (const auto& [rule, all] : by_rule) {
        lists.push_back(
            choose_cases(all, rule == TestedRule::race ? cases_for_the_race : cases_for_a_rule));
    }
    return lists;
}

}  // namespace sungka::arena
