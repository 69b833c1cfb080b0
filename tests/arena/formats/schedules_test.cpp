#include <set>

#include "arena/formats/knockout/bracket.hpp"
#include "arena/formats/swiss/standings.hpp"
#include "arena/formats/tune/spsa.hpp"
#include "arena/formats/view.hpp"
#include "tests/arena/formats/simulated_ladder.hpp"
#include "tests/arena/formats/simulated_run.hpp"

using namespace sungka;
using namespace sungka::arena;
using namespace sungka::test;

namespace {

using Two = std::array<int, 2>;

Plan swiss_of(int bots, int rounds, int pairs = 1) {
    Plan plan = plan_of("swiss", bots, pairs);
    set_format_count(plan, "rounds", rounds);
    return plan;
}

Referee by_chance(Random& random) {
    return [&random](const Pairing&) { return Margins{random.below(5) - 2, random.below(5) - 2}; };
}

Referee always(Margins margins) {
    return [margins](const Pairing&) { return margins; };
}

std::vector<Two> boards_of(const std::vector<Pairing>& pairings) {
    std::vector<Two> boards;
    boards.reserve(pairings.size());
    for (const Pairing& pairing : pairings) boards.push_back(pairing.entrants);
    return boards;
}

int count_rematches(const std::vector<Pairing>& pairings) {
    std::set<std::pair<int, int>> met;
    for (const auto& [a, b] : boards_of(pairings)) met.insert(std::minmax(a, b));
    return static_cast<int>(pairings.size() - met.size());
}

Plan tuning_of(int pairs, const Parameter& parameter = {"X", NumberType::whole, 10, 0, 100, 10}) {
    Plan plan = plan_of("tune", 2, pairs);
    set_tuning_settings(plan, {{parameter}, 0.05, pairs});
    return plan;
}

int value_of(const Pairing& pairing, int bot) {
    return std::stoi(pairing.options[bot].at(0).value);
}

Margins higher_value_wins(const Pairing& pairing) {
    const int margin = value_of(pairing, 0) - value_of(pairing, 1);
    return {margin, margin};
}

}  // namespace

TEST_CASE("a Swiss pairs the top half of a group with its bottom half") {
    SimulatedRun run(swiss_of(8, 2));
    CHECK(boards_of(run.play(lower_number_wins)) ==
          std::vector<Two>{{0, 4}, {1, 5}, {2, 6}, {3, 7}, {0, 2}, {1, 3}, {4, 6}, {5, 7}});
}

TEST_CASE("a Swiss table, worked by hand") {
    // Round 1: 0 beats 2, 1 beats 3, 4 has the bye. Round 2: 0 beats 1, 2 beats 4, 3 has the bye.
    SimulatedRun run(swiss_of(5, 2));
    run.play(lower_number_wins);
    std::vector<std::array<double, 6>> lines;
    for (const SwissLine& line : run.results().state<Swiss>().table()) {
        lines.push_back({1.0 * line.bot, line.points, line.buchholz, line.score,
                         static_cast<double>(line.margin), 1.0 * line.byes});
    }
    CHECK(lines == std::vector<std::array<double, 6>>{{0, 2, 2, 4, 6, 0},
                                                      {1, 1, 3, 2, 2, 0},
                                                      {2, 1, 3, 2, 0, 0},
                                                      {3, 1, 1, 1, -4, 1},
                                                      {4, 1, 1, 1, -4, 1}});
}

TEST_CASE("a Swiss has no rematch and no second bye, even when it lasts until all have met") {
    Random random(1);
    for (int bots = 2; bots <= 14; ++bots) {
        for (const Referee& referee : {Referee(lower_number_wins), by_chance(random)}) {
            CAPTURE(bots);
            SimulatedRun run(swiss_of(bots, bots - 1 + bots % 2));
            const auto pairings = run.play(referee);
            CHECK(std::ssize(pairings) == planned_pairs(run.store().plan()));
            CHECK(count_rematches(pairings) == 0);
            for (const SwissLine& line : run.results().state<Swiss>().table()) {
                CHECK(line.byes == bots % 2);
            }
        }
    }
}

TEST_CASE("a large Swiss has no rematch") {
    Random random(2);
    SimulatedRun run(swiss_of(201, 10));
    CHECK(count_rematches(run.play(by_chance(random))) == 0);
}

TEST_CASE("a rematch that must be has fresh openings, and byes stay even") {
    SimulatedRun run(swiss_of(3, 6, 2));
    std::map<std::pair<int, int>, int> pairs;
    for (const Pairing& pairing : run.play(lower_number_wins)) {
        CHECK(pairing.opening == pairs[std::minmax(pairing.entrants[0], pairing.entrants[1])]++);
    }
    for (const auto& [two, count] : pairs) CHECK(count == 4);
    for (const SwissLine& line : run.results().state<Swiss>().table()) CHECK(line.byes == 2);
}

TEST_CASE("the scoring decides a round") {
    const auto points_of_second = [](Scoring scoring, Margins margins) {
        Plan plan = swiss_of(2, 1);
        plan.scoring = scoring;
        SimulatedRun run(plan);
        run.play(always(margins));
        const auto table = run.results().state<Swiss>().table();
        return table[table[0].bot == 1 ? 0 : 1].points;
    };
    CHECK(points_of_second(Scoring::game, {2, -10}) == 0.5);
    CHECK(points_of_second(Scoring::pair, {2, -10}) == 1);
    CHECK(points_of_second(Scoring::game, {std::nullopt, std::nullopt}) == 0);
}

TEST_CASE("a knockout gives its byes to the best seeds, and keeps them apart") {
    SimulatedRun run(plan_of("knockout", 6, 1));
    CHECK(boards_of(run.play(lower_number_wins)) ==
          std::vector<Two>{{3, 4}, {2, 5}, {0, 3}, {1, 2}, {0, 1}});
    CHECK(run.results().state<Bracket>().winner() == 0);
    CHECK(run.results().state<Bracket>().rounds()[0][0].decided_by == Decider::bye);
    CHECK(view_of(run.results()).ranking.order == std::vector{0, 1, 2, 3, 4, 5});
}

TEST_CASE("a knockout of any size plays its planned pairs, and its winner lost no tie") {
    Random random(3);
    for (int bots = 2; bots <= 17; ++bots) {
        SimulatedRun run(plan_of("knockout", bots, 2));
        CHECK(std::ssize(run.play(by_chance(random))) == planned_pairs(run.store().plan()));
        const int winner = view_of(run.results()).ranking.order.at(0);
        CHECK(run.results().state<Bracket>().winner() == winner);
        for (const auto& round : run.results().state<Bracket>().rounds()) {
            CHECK(std::ranges::count(round, winner, &Tie::winner) == 1);
        }
    }
}

TEST_CASE("a tie goes by score, then margin, then seed") {
    const auto final_of = [](Margins margins) {
        SimulatedRun run(plan_of("knockout", 2, 3));
        run.play(always(margins));
        const Tie tie = run.results().state<Bracket>().rounds()[0][0];
        return std::pair(tie.winner.value_or(-1), tie.decided_by);
    };
    CHECK(final_of({0, -2}) == std::pair(1, Decider::score));
    CHECK(final_of({2, -4}) == std::pair(1, Decider::margin));
    CHECK(final_of({2, -2}) == std::pair(0, Decider::seed));
    CHECK(final_of({std::nullopt, std::nullopt}) == std::pair(0, Decider::seed));
}

TEST_CASE("a stored batch is read back, and not decided again") {
    SimulatedRun run(swiss_of(4, 1));
    run.store().record_decision(1, "3 0\n1 2");
    CHECK(boards_of(run.play(lower_number_wins)) == std::vector<Two>{{3, 0}, {1, 2}});

    SimulatedRun damaged(swiss_of(4, 1));
    damaged.store().record_decision(1, "3 4");
    CHECK_THROWS_WITH(damaged.play(lower_number_wins),
                      "the stored batch 1 is damaged: an entrant must be a whole number from 0 to "
                      "3, not \"4\"");
}

TEST_CASE("a standing ladder spends a newcomer's pairs on it, and none on a retired bot") {
    Random random(4);
    std::vector<double> elo = random_field(13, 600, random);
    const Referee referee = [&](const Pairing& pairing) {
        const auto [a, b] = pairing.entrants;
        Random luck(1000 * pairing.opening + std::int64_t{20} * a + b);
        const double chance = expected_score(elo[a] - elo[b]);
        const auto game = [&] { return luck.fraction() < chance ? 1 : -1; };
        return Margins{game(), game()};
    };
    SimulatedRun run(plan_of("ladder", 12, 20));
    const auto before = boards_of(run.play(referee));
    REQUIRE(before.size() == 220);

    Plan larger = run.store().plan();
    larger.entrants.push_back({.name = "12"});
    larger.retired = {5};
    run.store().replace_plan(larger);
    const auto after = boards_of(run.play(referee));
    REQUIRE(after.size() == 240);
    CHECK(std::equal(before.begin(), before.end(), after.begin()));
    const auto pairs_of = [&](int bot) {
        return std::count_if(after.begin() + 220, after.end(),
                             [&](Two two) { return two[0] == bot || two[1] == bot; });
    };
    CHECK(pairs_of(12) >= 14);
    CHECK(pairs_of(5) == 0);
}

TEST_CASE("a retired bot's unplayed pairs go to others, or wait for a newcomer") {
    Plan plan = plan_of("ladder", 3, 2);
    plan.retired = {1, 2};
    SimulatedRun run(plan);
    run.store().record_decision(1, "0 1\n1 2");
    CHECK(run.play(lower_number_wins).empty());

    plan = run.store().plan();
    plan.entrants.push_back({.name = "newcomer"});
    run.store().replace_plan(plan);
    CHECK(boards_of(run.play(lower_number_wins)) == std::vector<Two>(6, {0, 3}));
    CHECK(run.store().decision(1) == "0 3\n0 3");
}

TEST_CASE("a ladder with thousands of retired bots chooses among few, and pairs only active ones") {
    Plan plan = plan_of("ladder", 3000, 1);
    for (int bot = 0; bot < 3000; ++bot) {
        if (bot != 5 && bot != 1500) plan.retired.push_back(bot);
    }
    const LadderField field =
        ladder_field(Tally(3000, Scoring::game, false), {{{0, 5}, 9}}, plan.retired);
    CHECK(field.elo.size() == 202);
    CHECK(most_informative_pairs(field, 1) == std::vector<Two>{{5, 1500}});
}

TEST_CASE("a ladder plays every bot, even if no pair counts") {
    SimulatedRun run(plan_of("ladder", 9, 2));
    run.play(always({std::nullopt, std::nullopt}));
    for (const BotTotals& bot : run.results().tally().bots()) CHECK(bot.games >= 4);
}

TEST_CASE("a ladder ranks a wide field better than a round robin of as many games") {
    Random random(5);
    double by_ladder = 0;
    double by_round_robin = 0;
    for (int trial = 0; trial < 10; ++trial) {
        SimulatedLadder ladder(random_field(20, 2000, random), 0, random.next());
        SimulatedLadder all = ladder;
        all.play_round_robin();
        ladder.play_ladder(static_cast<int>(all.games() / 2));
        by_ladder += ladder.mean_misplacement();
        by_round_robin += all.mean_misplacement();
    }
    CHECK(by_ladder < 0.85 * by_round_robin);
}

TEST_CASE("tuning keeps to the range, and climbs to its end") {
    SimulatedRun run(tuning_of(3000));
    for (const Pairing& pairing : run.play(higher_value_wins)) {
        const auto [low, high] = std::minmax({value_of(pairing, 0), value_of(pairing, 1)});
        REQUIRE((low >= 0 && low < high && high <= 100));
    }
    const Tuning& tuning = run.results().state<Tuning>();
    CHECK(tuning.tuned() == std::vector<OptionSetting>{{"X", "100"}});
    const auto path = tuning.path();
    CHECK(path.size() == 751);
    CHECK(path.front().values[0] == 10);
    CHECK(path.back().pairs == 3000);
}

TEST_CASE("one win at the horizon moves a value by the rate times the step") {
    SimulatedRun run(tuning_of(1));
    const Pairing only = run.play(always({2, 0})).at(0);
    const double side = value_of(only, 0) > value_of(only, 1) ? 1 : -1;
    CHECK(value_of(only, 0) == 10 + 10 * side);
    CHECK(run.results().state<Tuning>().path().back().values[0] == Approx(10 + side * 0.05 * 10));
}

TEST_CASE("a whole parameter with a step of less than 1 is still tuned") {
    SimulatedRun run(tuning_of(500, {"X", NumberType::whole, 1, 0, 3, 0.2}));
    run.play(higher_value_wins);
    CHECK(run.results().state<Tuning>().tuned().at(0).value == "3");
}

TEST_CASE("a decimal value is rounded within its range") {
    const Parameter parameter{"X", NumberType::real, 0, 0.00004, 2, 0.1};
    CHECK(option_text(parameter, 1.23456789) == "1.2346");
    CHECK(option_text(parameter, 7) == "2.0000");
    CHECK(std::stod(option_text(parameter, 0)) == 0.00004);
}
