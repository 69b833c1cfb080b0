/// A Swiss for the terminal, for JSON and for the site.
#include <algorithm>

#include <fmt/core.h>

#include "arena/base/display.hpp"
#include "arena/formats/swiss/standings.hpp"
#include "arena/report/text_table.hpp"

namespace sungka::arena {
namespace {

std::string swiss_text(const Swiss& swiss, const Plan& plan) {
    TextTable rows({"#", "Name", "Points", "Buchholz", "Score", "Margin", "Byes"}, 2);
    int rank = 0;
    for (const SwissLine& line : swiss.table()) {
        rows.add_row({std::to_string(++rank), plan.entrants[line.bot].name,
                      fmt::format("{:.1f}", line.points), fmt::format("{:.1f}", line.buchholz),
                      fmt::format("{:.1f}", line.score), fmt::format("{:+}", line.margin),
                      std::to_string(line.byes)});
    }
    return fmt::format(
        "Swiss, after {} of {}\n{}A round won, or a bye, is 1 point. Ties go by the columns from "
        "left to right, then by seed.\n",
        std::ranges::count_if(swiss.rounds(), &SwissRound::finished),
        count_of(swiss.planned_rounds(), "round"), rows.text());
}

JsonObject swiss_json(const Swiss& swiss, const Plan& plan) {
    std::vector<JsonObject> table;
    for (const SwissLine& line : swiss.table()) {
        table.emplace_back()
            .add("name", plan.entrants[line.bot].name)
            .add("points", line.points)
            .add("buchholz", line.buchholz)
            .add("score", line.score)
            .add("margin", line.margin)
            .add("byes", line.byes);
    }
    std::vector<JsonObject> rounds;
    for (const SwissRound& round : swiss.rounds()) {
        std::vector<JsonObject> encounters;
        encounters.reserve(round.encounters.size());
        for (const Encounter& each : round.encounters) {
            encounters.push_back(each.json(plan));
        }
        rounds.emplace_back()
            .add("encounters", encounters)
            .add("bye", name_in(plan, round.bye))
            .add("finished", round.finished);
    }
    return JsonObject().add("table", table).add("rounds", rounds);
}

JsonObject site_data(const Swiss& swiss, const Plan& plan) {
    std::vector<JsonObject> lines(plan.entrants.size());
    for (const SwissLine& line : swiss.table()) {
        lines[line.bot].add("points", line.points).add("buchholz", line.buchholz);
    }
    std::vector<JsonObject> rounds;
    for (const SwissRound& round : swiss.rounds()) {
        std::vector<JsonObject> ties;
        ties.reserve(round.encounters.size());
        for (const Encounter& each : round.encounters) ties.push_back(each.site_data());
        rounds.emplace_back()
            .add("ties", ties)
            .add("bye", round.bye)
            .add("finished", round.finished);
    }
    return JsonObject()
        .add("planned", swiss.planned_rounds())
        .add("lines", lines)
        .add("rounds", rounds);
}

}  // namespace

FormatView Swiss::view(const Tally& /*tally*/) const {
    FormatView view{.table = swiss_text(*this, plan_)};
    for (const SwissLine& line : table()) view.ranking.push_back(line.bot);
    view.json.add("swiss", swiss_json(*this, plan_));
    view.site.add("swiss", site_data(*this, plan_));
    return view;
}

}  // namespace sungka::arena
