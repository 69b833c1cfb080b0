/// Decides which pair a hosted contest plays next: for the ladder, a milestone or practice.
#pragma once

#include <set>

#include "arena/contest/hosted/ladder_ratings.hpp"
#include "arena/contest/hosted/neighbours.hpp"
#include "arena/contest/hosted/turns.hpp"

namespace sungka::arena {

struct Assignment {
    PairKind kind = PairKind::ladder;
    std::array<int, 2> bots{};
    std::array<int, 2> teams{};  ///< the first has the turn; 0 for a house bot
    Practice practice;           ///< for that kind
    MilestoneTry attempt;        ///< for that kind, before this pair
};

/// Use it on one thread. If an assignment is dropped, make a new Timetable.
class Timetable {
public:
    Timetable(Hosting& hosting, const LadderRatings& ratings)
        : hosting_(hosting), ratings_(ratings) {}

    /// `slots` is how many pairs can play at once. Empty if nothing is to be played now.
    std::optional<Assignment> next(int slots);

    /// Call it when the pair is stored. It took `seconds` in all.
    void finish(const Assignment& assignment, const PairRecord& pair, double seconds);

private:
    struct Record {
        std::int64_t pairs = 0;
        std::map<int, std::int64_t> met;
    };

    std::optional<Assignment> next_practice(int slots) const;
    std::optional<Assignment> next_turn(int slots);
    std::optional<Assignment> next_milestone(const TeamState& state) const;
    std::vector<Contender> contenders(const std::vector<LadderRow>& rows, int slots);
    Record stored_record(int bot) const;
    void begin(const Assignment& assignment);

    Hosting& hosting_;
    const LadderRatings& ratings_;
    Turns turns_;
    std::map<int, Record> records_;  ///< of the versions in play
    std::map<int, double> house_seconds_;
    std::set<int> milestone_is_next_;  ///< teams whose last turn went to the ladder
    std::set<std::int64_t> practice_in_play_;
    std::set<std::pair<std::string, std::string>> tries_in_play_;
};

}  // namespace sungka::arena
