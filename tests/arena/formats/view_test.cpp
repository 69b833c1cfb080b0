#include "arena/formats/view.hpp"

#include "arena/formats/sprt/options.hpp"
#include "arena/report/run_report.hpp"
#include "arena/report/summary.hpp"
#include "tests/arena/formats/simulated_run.hpp"
#include "tests/support/json.hpp"

namespace sungka::arena {
namespace {

using Texts = std::vector<std::string>;

/// The view of a run after its first `pairs` pairs.
RunView view_after(const Plan& plan, const test::Referee& referee,
                   std::int64_t pairs = most_pairs) {
    test::SimulatedRun run(plan);
    const std::vector<Pairing> pairings = run.play(referee);
    Results results(run.store().plan(), {});
    for (std::int64_t number = 1; number <= std::min(pairs, std::ssize(pairings)); ++number) {
        const Pairing& pairing = pairings[number - 1];
        results.add(test::SimulatedRun::record_of(pairing, number, referee(pairing)));
    }
    return view_of(results);
}

/// By bot.
Texts column_of(const RunView& view, std::string StandingsLine::*field) {
    Texts texts;
    for (const StandingsLine& line : view.lines) texts.push_back(line.*field);
    return texts;
}

test::Margins south_always_wins(const Pairing& /*pairing*/) {
    return {2, -2};
}

/// The first `entries` bots are entries, and the rest are house bots.
Plan contest_plan_of(const std::string& format, int bots, int entries) {
    Plan plan = test::plan_of(format, bots, 1);
    plan.contest.emplace();
    for (int bot = 0; bot < entries; ++bot) {
        const std::string& id = plan.entrants[bot].name;
        plan.contest->entries.push_back({.id = id, .alias = "alias " + id, .submission = id});
    }
    return plan;
}

}  // namespace

TEST_CASE("a run of any format is finished only with its last game") {
    const std::string format = GENERATE("round-robin", "gauntlet", "swiss", "knockout", "ladder");
    const Plan plan = test::plan_of(format, 5, 2);
    const RunView whole = view_after(plan, test::lower_number_wins);
    CHECK(whole.finished);
    CHECK(whole.planned_games == whole.games());
    CHECK_THAT(run_text(whole), !contains("Stopped"));
    CHECK(command_to_go_on(whole, "run").empty());

    const RunView nearly = view_after(plan, test::lower_number_wins, whole.games() / 2 - 1);
    CHECK_FALSE(nearly.finished);
    CHECK(medallists(nearly).empty());
    CHECK(outcome_text(nearly, Names::own).empty());
    CHECK(command_to_go_on(nearly, "my run") == "sungka resume 'my run'");

    const RunView begun = view_after(plan, test::lower_number_wins, 1);
    CHECK(run_text(begun).starts_with("Stopped after 2 of " + std::to_string(whole.games())));
    for (int bot = 0; bot < 5; ++bot)
        CHECK(begun.bots[bot].place.has_value() == (begun.standings.tally.bots()[bot].games > 0));
}

TEST_CASE("level bots share a place, and get no medal that another lacks") {
    const RunView all = view_after(test::plan_of("round-robin", 3, 4), south_always_wins);
    CHECK(column_of(all, &StandingsLine::place) == Texts{"1=", "1=", "1="});
    CHECK(medallists(all).empty());
    CHECK(outcome_text(all, Names::own) == "All 3 bots are level.");
    CHECK(test::parse_json(run_json(all).text())["standings"][2]["place"] == 1);

    const RunView rest = view_after(test::plan_of("round-robin", 4, 4), [](const Pairing& pairing) {
        const bool has_best = std::ranges::min(pairing.entrants) == 0;
        return has_best ? test::lower_number_wins(pairing) : south_always_wins(pairing);
    });
    CHECK(column_of(rest, &StandingsLine::place) == Texts{"1", "2=", "2=", "2="});
    CHECK(medallists(rest) == std::vector{0});
}

TEST_CASE("a sure lead is told from one that may be luck") {
    const auto outcome_of_pairs = [](int pairs) {
        const Plan plan = test::plan_of("round-robin", 2, pairs);
        const auto wins_one_pair_in_two = [](const Pairing& pairing) {
            return pairing.opening % 2 == 0 ? test::lower_number_wins(pairing)
                                            : south_always_wins(pairing);
        };
        return outcome_text(view_after(plan, wins_one_pair_in_two), Names::own);
    };
    CHECK(outcome_of_pairs(2) == "0 is first, but that may be luck.");
    CHECK(outcome_of_pairs(60) == "0 is first, by more than luck explains.");
}

TEST_CASE("pairs that both bots forfeit give no rating and no place") {
    const RunView view = view_after(test::plan_of("round-robin", 3, 1),
                                    [](const Pairing&) { return test::Margins{}; });
    CHECK(view.finished);
    CHECK(column_of(view, &StandingsLine::place) == Texts{"", "", ""});
    CHECK(column_of(view, &StandingsLine::elo) == Texts{"-", "-", "-"});
    CHECK(outcome_text(view, Names::own).empty());
}

TEST_CASE("a knockout that a house bot wins calls no entry its champion") {
    const RunView view = view_after(contest_plan_of("knockout", 4, 3), [](const Pairing& pairing) {
        const int margin = pairing.entrants[0] - pairing.entrants[1];
        return test::Margins{margin, margin};
    });
    CHECK(column_of(view, &StandingsLine::merit) ==
          Texts{"Semi-finalist", "Semi-finalist", "Finalist", "Champion"});
    CHECK(column_of(view, &StandingsLine::tie_break) ==
          Texts{"last margin -6", "last margin -2", "", ""});
    CHECK(outcome_text(view, Names::in_public) ==
          "The winner is the house bot 3. Places are among the entries.");
}

TEST_CASE("a contest shows the tie-break that decided, and draws no lot until its end") {
    const Plan plan = contest_plan_of("round-robin", 3, 3);
    const RunView by_lot = view_after(plan, south_always_wins);
    CHECK(column_of(by_lot, &StandingsLine::tie_break) == Texts(3, "by lot"));
    CHECK(outcome_text(by_lot, Names::in_public) ==
          "alias 0 is first on a tie-break, but that may be luck.");
    const RunView begun = view_after(plan, south_always_wins, 1);
    CHECK(column_of(begun, &StandingsLine::tie_break) == Texts(3));
    CHECK(std::ranges::count(column_of(begun, &StandingsLine::range), "1-3") == 2);

    const RunView by_margin = view_after(plan, [](const Pairing& pairing) {
        return test::Margins{10 + pairing.entrants[0], -10 - pairing.entrants[1]};
    });
    CHECK(column_of(by_margin, &StandingsLine::margin) == Texts{"-3", "0", "+3"});
    CHECK(by_margin.lines[2].tie_break == "total margin +3");
    CHECK(by_margin.bots[2].place == 1);
}

TEST_CASE("a contest is finished without the games that a withdrawn entry never played") {
    Plan plan = contest_plan_of("round-robin", 3, 3);
    plan.contest->entries[2].withdrawn = true;
    Results results(plan, {});
    CHECK(view_of(results).planned_games == 2);
    for (const int opponent : {2, 1}) {
        CHECK_FALSE(view_of(results).finished);
        PairRecord pair;
        pair.games[0] = {.entrants = {0, opponent}, .margin = 2};
        pair.games[1] = {.entrants = {opponent, 0}, .margin = -2};
        results.add(pair);
    }
    CHECK(view_of(results).planned_games == 4);
    CHECK(view_of(results).finished);
}

TEST_CASE("a ladder that withdrawals leave with one bot is finished") {
    Plan plan = contest_plan_of("ladder", 2, 2);
    CHECK_FALSE(view_of(Results(plan, {})).finished);
    plan.contest->entries[1].withdrawn = true;
    plan.retired = {1};
    CHECK(view_of(Results(plan, {})).finished);
}

TEST_CASE("a contest says that only its ratings leave out a pair that both bots forfeit") {
    const RunView view = view_after(contest_plan_of("round-robin", 2, 2),
                                    [](const Pairing&) { return test::Margins{}; });
    CHECK(view.lines[0].score == "0.0%");
    CHECK_THAT(view.notes.back(), contains("Left out of the ratings because both"));
}

TEST_CASE("an order that two anchors set is not claimed as a result") {
    Plan plan = test::plan_of("round-robin", 2, 20);
    plan.rating.anchors = {{"0", 0}, {"1", 100}};
    const RunView view = view_after(plan, test::lower_number_wins);
    CHECK(view.bots[1].place == 1);
    CHECK_FALSE(view.bots[1].is_sure);
    CHECK(outcome_text(view, Names::own).empty());
}

TEST_CASE("an SPRT that fails with an even score does not call the new bot weaker") {
    Plan plan = test::plan_of("sprt", 2, 400);
    set_sprt_settings(plan, {.elo0 = 0, .elo1 = 100});
    const RunView view = view_after(plan, [](const Pairing& pairing) {
        const int margin = pairing.opening % 2 == 0 ? 1 : -1;
        return test::Margins{margin, margin};
    });
    CHECK_THAT(view.format.advice,
               contains("does not show that it is weaker") && contains("--elo1"));
}

TEST_CASE("every ending of an SPRT is named, with what to do next") {
    const auto ending = [](int cap, const test::Referee& referee) {
        const RunView view = view_after(test::plan_of("sprt", 2, cap), referee);
        CHECK(view.finished);
        return outcome_text(view, Names::own) + ' ' + view.format.advice +
               command_to_go_on(view, "DIR");
    };
    CHECK_THAT(ending(3, south_always_wins),
               contains("its cap of 3 pairs") && contains("sungka resume DIR --pairs 12"));
    CHECK_THAT(ending(400, test::lower_number_wins),
               contains("H1 is accepted") && contains("sungka match") && !contains("resume"));
    const auto lower_number_loses = [](const Pairing& pairing) {
        return test::lower_number_wins({.entrants = {pairing.entrants[1], pairing.entrants[0]}});
    };
    CHECK_THAT(ending(400, lower_number_loses),
               contains("H0 is accepted") && contains("probably weaker") && !contains("--elo1"));
    const auto both_crash = [](const Pairing&) { return test::Margins{}; };
    CHECK_THAT(ending(1000, both_crash), contains("No verdict") && contains("new test"));
}

}  // namespace sungka::arena
