/// Seeded tournaments between players of known strength, and how often their intervals are right.
#pragma once

#include <cmath>
#include <vector>

#include <sungka/random.hpp>

#include "arena/stats/ratings.hpp"
#include "arena/stats/scale.hpp"

namespace sungka::test {

/// How the two games of a pair depend on each other.
enum class PairKind {
    unpaired,     ///< not at all, and the pair is not known
    independent,  ///< not at all
    one_result,   ///< they always agree, as when a pair is scored as one
    mostly_level  ///< the opening decides nearly all pairs for South
};

struct FieldScenario {
    int players = 2;
    int pairs = 1;        ///< in each meeting
    int opponents = 0;    ///< each player meets this many that follow it, in a ring; 0 for all
    double spread = 100;  ///< Elo from the weakest to the strongest
    PairKind kind = PairKind::independent;
    double first_mover = 0;  ///< fitted unless 0

    double true_rating(int player) const { return spread * (player / (players - 1.0) - 0.5); }
};

inline void play_pair(const FieldScenario& scenario, arena::Meeting& meeting, Random& random) {
    const double gap = scenario.true_rating(meeting.first) - scenario.true_rating(meeting.second);
    const double as_south = arena::expected_score(gap + scenario.first_mover);
    const double as_north = arena::expected_score(gap - scenario.first_mover);
    const double luck = random.fraction();
    double second_luck = random.fraction();
    if (scenario.kind == PairKind::one_result) second_luck = luck;
    if (scenario.kind == PairKind::mostly_level && random.fraction() < 0.9) second_luck = 1 - luck;
    const int south = luck < as_south ? 2 : 0;
    const int north = second_luck < as_north ? 2 : 0;
    if (scenario.kind == PairKind::unpaired) {
        ++meeting.singles[0][south];
        ++meeting.singles[1][north];
    } else {
        ++meeting.pairs[south][north];
    }
}

inline std::vector<arena::Meeting> play_field(const FieldScenario& scenario, Random& random) {
    std::vector<arena::Meeting> meetings;
    for (int first = 0; first < scenario.players; ++first) {
        const int opponents =
            scenario.opponents > 0 ? scenario.opponents : scenario.players - 1 - first;
        for (int ahead = 1; ahead <= opponents; ++ahead) {
            arena::Meeting meeting{.first = first, .second = (first + ahead) % scenario.players};
            for (int pair = 0; pair < scenario.pairs; ++pair) play_pair(scenario, meeting, random);
            meetings.push_back(meeting);
        }
    }
    return meetings;
}

/// Shares of the 95% intervals that held the truth.
struct Coverage {
    double ratings = 0;
    double first_mover = 0;
};

inline Coverage simulate_coverage(const FieldScenario& scenario, int runs, std::uint64_t seed) {
    Random random(seed);
    Coverage held;
    for (int run = 0; run < runs; ++run) {
        const arena::RatingTable table = rate(scenario.players, play_field(scenario, random),
                                              {.fit_first_mover = scenario.first_mover != 0});
        for (int player = 0; player < scenario.players; ++player) {
            const arena::Rating& rating = table.ratings[player];
            held.ratings += std::abs(rating.elo - scenario.true_rating(player)) <= rating.error95;
        }
        held.first_mover +=
            std::abs(table.first_mover - scenario.first_mover) <= table.first_mover_error95;
    }
    return {held.ratings / runs / scenario.players, held.first_mover / runs};
}

}  // namespace sungka::test
