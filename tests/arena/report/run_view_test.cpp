#include "arena/formats/view.hpp"
#include "arena/report/contest_report.hpp"
#include "arena/report/figures.hpp"
#include "arena/report/grades.hpp"
#include "arena/report/run_report.hpp"
#include "arena/site/run_data.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/json.hpp"

namespace sungka::arena {

TEST_CASE("a contest's score is the same in every output, also after a double forfeit") {
    const Plan plan{.entrants = {{"ana"}, {"ben"}},
                    .contest = ContestPlan{.entries = {{"ana", "A"}, {"ben", "B"}}}};
    Results results(plan, {});
    PairRecord pair{.label = {1}};
    pair.games[0] = {.entrants = {0, 1}, .margin = -2};
    pair.games[1] = {.entrants = {1, 0}, .margin = 2};
    results.add(pair);
    pair.label = {2};
    pair.games[0].forfeits = {Fault{}, Fault{}};
    pair.games[0].margin.reset();
    results.add(pair);

    // Ben took 2 of the 4 points at stake.
    const RunView view = view_of(results);
    const test::json winner = test::parse_json(run_json(view).text())["ranking"][0];
    const test::json on_site =
        test::parse_json(run_data(view, GameDetails(plan, false), {}).text())["bots"][1];
    CHECK(winner["name"] == "ben");
    CHECK(winner["score"] == 0.5);
    CHECK(on_site["place"] == 1);
    CHECK(on_site["line"]["score"] == "50.0%");
    CHECK_THAT(run_text(view), contains("1      1-2    ben   50.0%"));
    CHECK_THAT(grades_csv(view), contains("ranked,,1,0.5000,"));
}

TEST_CASE("a half rounds away from zero, and no rounding claims a sweep or certainty") {
    CHECK(percent_text(0.3125) == "31.3%");
    CHECK(percent_text(0.99999) == "99.9%");
    CHECK(percent_text(0.00001) == "0.1%");
    CHECK(percent_text(1) == "100.0%");
    CHECK(likelihood_text(1) == "99.9%");
    CHECK(signed_text(-0.25, 1) == "-0.3");
    CHECK(signed_text(-0.04, 1) == "0.0");
    CHECK(signed_text(std::nullopt) == "-");
}

}  // namespace sungka::arena
