#include "arena/report/format_report.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "arena/base/display.hpp"
#include "arena/report/text_table.hpp"

namespace sungka::arena {
namespace {

std::optional<std::string> name_in(const Plan& plan, std::optional<int> bot) {
    if (bot.value_or(Tie::nobody) == Tie::nobody) return std::nullopt;
    return plan.entrants[*bot].name;
}

JsonObject encounter_json(const Encounter& encounter, const Plan& plan) {
    JsonObject json;
    json.add("bots", std::array{name_in(plan, encounter.bots[0]), name_in(plan, encounter.bots[1])})
        .add("pairs", encounter.pairs)
        .add("scores", encounter.scores)
        .add("margin", encounter.margin);
    return json;
}

std::string round_name(std::size_t round, std::size_t rounds) {
    constexpr std::string_view last[] = {"Final", "Semi-final", "Quarter-final"};
    const std::size_t to_go = rounds - 1 - round;
    return to_go < std::size(last) ? std::string(last[to_go]) : fmt::format("Round {}", round + 1);
}

std::vector<std::string> tie_row(std::string round, const Tie& tie, const Plan& plan) {
    const auto seeded = [&](int bot) {
        return bot == Tie::nobody ? "?" : fmt::format("({}) {}", bot + 1, plan.entrants[bot].name);
    };
    const Encounter shown = tie.winner ? tie.encounter.seen_by(*tie.winner) : tie.encounter;
    if (tie.winner && tie.decided_by == Decider::bye) {
        return {std::move(round), seeded(*tie.winner), "-", "bye"};
    }
    return {std::move(round),
            seeded(shown.bots[0]),
            seeded(shown.bots[1]),
            std::string(tie.winner ? name_of(tie.decided_by) : "not yet"),
            fmt::format("{} - {}", shown.scores[0], shown.scores[1]),
            fmt::format("{:+}", shown.margin)};
}

}  // namespace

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
        count_of(plan.rounds, "round"), rows.text());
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
            encounters.push_back(encounter_json(each, plan));
        }
        rounds.emplace_back()
            .add("encounters", encounters)
            .add("bye", name_in(plan, round.bye))
            .add("finished", round.finished);
    }
    return JsonObject().add("table", table).add("rounds", rounds);
}

std::string bracket_text(const Bracket& bracket, const Plan& plan) {
    TextTable rows({"Round", "Winner", "Against", "Decided by", "Score", "Margin"}, 4);
    const auto& rounds = bracket.rounds();
    for (std::size_t round = 0; round < rounds.size(); ++round) {
        for (const Tie& tie : rounds[round]) {
            rows.add_row(tie_row(round_name(round, rounds.size()), tie, plan));
        }
    }
    const auto winner = name_in(plan, bracket.winner());
    return rows.text() +
           "Seeds are in brackets. A level score goes by margin, then to the better seed.\n" +
           (winner ? "The winner is " + printable(*winner) + ".\n" : "");
}

JsonObject bracket_json(const Bracket& bracket, const Plan& plan) {
    std::vector<std::vector<JsonObject>> rounds;
    for (const auto& round : bracket.rounds()) {
        std::vector<JsonObject>& ties = rounds.emplace_back();
        for (const Tie& tie : round) {
            ties.push_back(encounter_json(tie.encounter, plan));
            ties.back()
                .add("winner", name_in(plan, tie.winner))
                .add("decided_by",
                     tie.winner ? std::optional(name_of(tie.decided_by)) : std::nullopt);
        }
    }
    return JsonObject().add("winner", name_in(plan, bracket.winner())).add("rounds", rounds);
}

}  // namespace sungka::arena
