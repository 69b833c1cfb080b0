/// A Swiss for the terminal, for JSON and for the site.
#include <algorithm>

#include <fmt/core.h>

#include "arena/base/display.hpp"
#include "arena/formats/swiss/standings.hpp"
#include "arena/report/figures.hpp"
#include "arena/report/text_table.hpp"

namespace sungka::arena {
namespace {

std::string swiss_text(const Swiss& swiss, const Plan& plan) {
    TextTable rows({"Name", "Points", "Buchholz", "Score in rounds", "Margin in rounds", "Byes"},
                   1);
    for (const SwissLine& line : swiss.table()) {
        rows.add_row({plan.entrants[line.bot].name, fmt::format("{}", line.points),
                      fmt::format("{}", line.buchholz), fmt::format("{}", line.score),
                      signed_text(line.margin), std::to_string(line.byes)});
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
    std::vector<double> buchholz(plan.entrants.size());
    for (const SwissLine& line : swiss.table()) buchholz[line.bot] = line.buchholz;
    std::vector<JsonObject> rounds;
    for (const SwissRound& round : swiss.rounds()) {
        std::vector<JsonObject> ties;
        ties.reserve(round.encounters.size());
        for (const Encounter& each : round.encounters) {
            ties.push_back(each.site_data());
            if (!round.finished) continue;
            ties.back().add(
                "points", std::array{swiss_points(each), swiss_points(each.seen_by(each.bots[1]))});
        }
        rounds.emplace_back()
            .add("ties", ties)
            .add("bye", round.bye)
            .add("finished", round.finished);
    }
    return JsonObject()
        .add("planned", swiss.planned_rounds())
        .add("buchholz", buchholz)
        .add("rounds", rounds);
}

void add_swiss_ranking(std::vector<SwissLine> lines, FormatView& view) {
    std::ranges::sort(lines, {}, &SwissLine::bot);
    Criterion points{"points"};
    Criterion buchholz{"Buchholz"};
    Criterion score{"score in rounds"};
    Criterion margin{.name = "margin in rounds", .kind = Criterion::Kind::margin};
    for (const SwissLine& line : lines) {
        points.values.push_back(line.points);
        buchholz.values.push_back(line.buchholz);
        score.values.push_back(line.score);
        margin.values.push_back(static_cast<double>(line.margin));
        view.merits.push_back(fmt::format("{}", line.points));
    }
    view.criteria = {points, buchholz, score, margin};
}

}  // namespace

FormatView Swiss::view(const Tally& /*tally*/) const {
    FormatView view{.ranking_rule =
                        "Ranked by Swiss points. Ties go by Buchholz (the sum of the opponents' "
                        "points), then score, then margin, then by seed.",
                    .merit_heading = "Points",
                    .table = swiss_text(*this, plan_)};
    add_swiss_ranking(table(), view);
    view.json.add("swiss", swiss_json(*this, plan_));
    view.site.add("swiss", site_data(*this, plan_));
    return view;
}

}  // namespace sungka::arena
