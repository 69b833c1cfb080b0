/// Whose turn it is to play. Teams take turns by the time that they have used, so neither many
/// uploads nor a slow bot can take the others' games.
#pragma once

#include <map>
#include <vector>

namespace sungka::arena {

class Turns {
public:
    /// The teams in the order of their turns. One that has been idle has saved up no time.
    std::vector<int> in_order(std::vector<int> teams);

    /// Counts a pair in play for the team, or the end of one.
    void begin(int team) { ++teams_[team].pairs; }
    void end(int team, double seconds);
    int pairs_of(int team) const { return teams_.contains(team) ? teams_.at(team).pairs : 0; }

    /// Call it when a team gets the turn that `in_order` gave it.
    void note_turn(int team) { floor_ = teams_[team].seconds; }

    /// While others wait, practice gets a quarter of the time, after a first burst.
    bool has_time_for_practice() const;
    void count_time(bool is_practice, double seconds);

private:
    struct Use {
        double seconds = 0;
        int pairs = 0;
    };

    std::map<int, Use> teams_;
    double floor_ = 0;
    double practice_debt_ = 0;
};

}  // namespace sungka::arena
