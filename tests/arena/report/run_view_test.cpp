#include "arena/formats/view.hpp"
#include "arena/report/contest_report.hpp"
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
    CHECK(on_site["score"] == 0.5);
    CHECK_THAT(run_text(view), contains("1      1-2    ben   50.0%"));
    CHECK_THAT(grades_csv(view), contains("ranked,,1,0.5000,"));
}

}  // namespace sungka::arena
