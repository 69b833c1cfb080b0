/// A knockout for the terminal, for JSON and for the site.
#include <fmt/core.h>

#include "arena/base/display.hpp"
#include "arena/formats/knockout/bracket.hpp"
#include "arena/report/text_table.hpp"

namespace sungka::arena {
namespace {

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
           (winner ? fmt::format(
                         "The winner {} {}.\n",
                         plan.is_withdrawn(*bracket.winner()) ? "has been withdrawn. It was" : "is",
                         printable(*winner))
                   : "");
}

JsonObject bracket_json(const Bracket& bracket, const Plan& plan) {
    std::vector<std::vector<JsonObject>> rounds;
    for (const auto& round : bracket.rounds()) {
        std::vector<JsonObject>& ties = rounds.emplace_back();
        for (const Tie& tie : round) {
            ties.push_back(tie.encounter.json(plan));
            ties.back()
                .add("winner", name_in(plan, tie.winner))
                .add("decided_by",
                     tie.winner ? std::optional(name_of(tie.decided_by)) : std::nullopt);
        }
    }
    return JsonObject().add("winner", name_in(plan, bracket.winner())).add("rounds", rounds);
}

JsonObject site_data(const Bracket& bracket) {
    std::vector<std::vector<JsonObject>> rounds;
    for (const auto& round : bracket.rounds()) {
        std::vector<JsonObject>& ties = rounds.emplace_back();
        for (const Tie& tie : round) {
            ties.push_back(tie.encounter.site_data()
                               .add("winner", tie.winner)
                               .add("decidedBy", name_of(tie.decided_by)));
        }
    }
    return JsonObject().add("rounds", rounds);
}

}  // namespace

FormatView Bracket::view(const Tally& /*tally*/) const {
    FormatView view{.ranking = ranking(), .table = bracket_text(*this, plan_)};
    view.json.add("knockout", bracket_json(*this, plan_));
    view.site.add("bracket", site_data(*this));
    return view;
}

}  // namespace sungka::arena
