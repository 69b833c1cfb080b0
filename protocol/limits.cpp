#include <algorithm>

#include <sungka/limits.hpp>

namespace sungka {
namespace {

using std::chrono::microseconds;

/// Time kept in reserve for sending the answer, and for delays in the system's scheduler.
constexpr microseconds reserve = Milliseconds(10);

/// The estimate is low on purpose, to give early moves more time: late moves in a round are easy.
int likely_moves_left(const Position& position) {
    const Rules& rules = position.rules();
    const int shells_per_move = rules.capture == Capture::none ? 3 : 6;
    const auto in_round = [&](int shells) { return 6 + shells / shells_per_move; };
    return in_round(position.shells_in_play()) +
           (rules.rounds - position.round()) * in_round(rules.total_shells());
}

microseconds less_reserve(microseconds time, int largest_share) {
    return time - std::min(reserve, time / largest_share);
}

}  // namespace

std::optional<TimeBudget> budget_for(const Position& position, const Limits& limits) {
    if (limits.move_time) {
        const microseconds time = less_reserve(*limits.move_time, 10);
        return TimeBudget{time, time};
    }
    const int side = index_of(position.mover());
    if (!limits.time[side]) return std::nullopt;

    const microseconds clock = less_reserve(*limits.time[side], 2);
    const int moves = std::min(likely_moves_left(position), limits.moves_to_go.value_or(INT32_MAX));
    const microseconds share = clock / (moves + 1) + microseconds(limits.increment[side]) * 3 / 4;
    const microseconds most = std::min(share * 2, clock / 2);
    // An iteration takes longer than all earlier ones together, so it must start early to finish.
    return TimeBudget{std::min(share * 3 / 5, most), most};
}

}  // namespace sungka
