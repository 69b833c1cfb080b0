#include "arena/contest/hosted/turns.hpp"

#include <algorithm>

namespace sungka::arena {
namespace {

constexpr double practice_burst_seconds = 30;
constexpr double other_seconds_for_each_of_practice = 3;

}  // namespace

std::vector<int> Turns::in_order(std::vector<int> teams) {
    for (const int team : teams) teams_[team].seconds = std::max(teams_[team].seconds, floor_);
    std::stable_sort(teams.begin(), teams.end(), [&](int one, int other) {
        return teams_[one].seconds < teams_[other].seconds;
    });
    return teams;
}

void Turns::end(int team, double seconds) {
    --teams_[team].pairs;
    teams_[team].seconds += seconds;
}

bool Turns::has_time_for_practice() const {
    return practice_debt_ < practice_burst_seconds;
}

void Turns::count_time(bool is_practice, double seconds) {
    practice_debt_ = std::clamp(
        practice_debt_ + (is_practice ? seconds : -seconds / other_seconds_for_each_of_practice),
        0.0, 10 * practice_burst_seconds);
}

}  // namespace sungka::arena
