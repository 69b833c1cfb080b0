#include "tests/arena/stats/meetings.hpp"
#include "tests/arena/stats/simulated_contest.hpp"
#include "tests/support/catch.hpp"

namespace sungka::test {

using arena::PlaceRange;

TEST_CASE("A range is one place where the games decide it, and wide where they do not") {
    // 0 is far above the level 1 and 2, and 3 has met nobody.
    const auto table = arena::rate(4,
                                   {pairs(0, 1, {1, 0, 4, 0, 45}), pairs(0, 2, {0, 0, 5, 0, 45}),
                                    pairs(1, 2, {10, 0, 30, 0, 10})},
                                   {});
    const std::vector<double> effects(4, 1);
    CHECK(place_ranges(table, std::vector{0, 1, 2}, effects) ==
          std::vector<PlaceRange>{{1, 1}, {2, 3}, {2, 3}});
    CHECK(place_ranges(table, std::vector{0, 1, 2, 3}, effects) ==
          std::vector<PlaceRange>{{1, 2}, {2, 4}, {2, 4}, {1, 4}});
    // A knockout can put the strongest entry second.
    CHECK(place_ranges(table, std::vector{1, 0, 2}, effects) ==
          std::vector<PlaceRange>{{1, 3}, {1, 2}, {2, 3}});
}

TEST_CASE("No entry may be first if another surely is") {
    const auto table = arena::rate(
        4,
        {pairs(0, 1, {0, 0, 0, 0, 4}), pairs(0, 2, {0, 0, 0, 0, 4}), pairs(0, 3, {0, 0, 0, 0, 4}),
         pairs(1, 2, {0, 0, 4, 0, 0}), pairs(1, 3, {0, 0, 4, 0, 0}), pairs(2, 3, {0, 0, 4, 0, 0})},
        {});
    CHECK(place_ranges(table, table.ranking, std::vector<double>(4, 1)) ==
          std::vector<PlaceRange>{{1, 1}, {2, 4}, {2, 4}, {2, 4}});
}

TEST_CASE("Ranges hold every entry's true place, even if the openings favour some") {
    const double swing = GENERATE(0, 300);
    CAPTURE(swing);
    const RangeCoverage level = simulate_ranges(model_final(11, 5, 10, swing), 1000);
    CHECK(level.worst >= 0.95);
    const RangeCoverage spread = simulate_ranges(model_final(11, 50, 1000, swing), 50);
    CHECK(spread.mean >= 0.95);
    CHECK(spread.width < 4);
}

TEST_CASE("The gap that a dry run states is the one that chance exceeds 1 time in 20") {
    constexpr int entries = 10;
    constexpr int finals = 400;
    const double gap_stated = arena::chance_gap(2 * 5 * (entries - 1), 1);
    const FinalScenario scenario = model_final(entries, 1, 0, 0);
    Random random(1);
    int exceeded = 0;
    for (int final = 0; final < finals; ++final) {
        std::vector<arena::Meeting> meetings;
        const PairResult play = scenario.draw_opening(random);
        for (int first = 0; first < entries; ++first) {
            for (int second = first + 1; second < entries; ++second) {
                arena::Meeting& meeting = meetings.emplace_back(arena::Meeting{first, second});
                for (int pair = 0; pair < 5; ++pair) {
                    const auto [south, north] = play(first, second);
                    ++meeting.pairs[south][north];
                }
            }
        }
        exceeded += std::abs(gap(arena::rate(entries, meetings, {}), 0, 1)) > gap_stated;
    }
    CHECK(exceeded > finals / 100);
    CHECK(exceeded < finals * 7 / 100);
}

}  // namespace sungka::test
