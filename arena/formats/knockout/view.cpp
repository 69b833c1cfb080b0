/// A knockout for the terminal, for JSON and for the site.
#include <fmt/core.h>

#include "arena/formats/knockout/bracket.hpp"
#include "arena/report/figures.hpp"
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
            signed_text(shown.margin)};
}

std::string bracket_text(const Bracket& bracket, const Plan& plan) {
    TextTable rows({"Round", bracket.winner() ? "Winner" : "Bot", "Against", "Decided by", "Score",
                    "Margin in the tie"},
                   4);
    const auto& rounds = bracket.rounds();
    for (std::size_t round = 0; round < rounds.size(); ++round) {
        for (const Tie& tie : rounds[round]) {
            rows.add_row(tie_row(round_name(round, rounds.size()), tie, plan));
        }
    }
    return rows.text() +
           "Seeds are in brackets. A level score goes by margin, then to the better seed.\n";
}

std::string stage_reached(const Bracket& bracket, const Bracket::Progress& progress) {
    if (!progress.is_out) return bracket.winner() ? "Champion" : "Still in";
    const std::string name = round_name(progress.round, bracket.rounds().size());
    return name.starts_with("Round") ? fmt::format("Out in round {}", progress.round + 1)
                                     : name + "ist";
}

/// The bots that are still in are level, whatever the score of a tie that is not over.
void add_ranking(const Bracket& bracket, FormatView& view) {
    Criterion reached{"round reached"};
    Criterion score{"last score"};
    Criterion margin{.name = "last margin", .kind = Criterion::Kind::margin};
    for (const Bracket::Progress& progress : bracket.progress_by_bot()) {
        const auto& [round, is_out, tie] = progress;
        reached.values.push_back(static_cast<double>(is_out ? round : bracket.rounds().size()));
        score.values.push_back(is_out ? tie.scores[0] : 0);
        margin.values.push_back(is_out ? static_cast<double>(tie.margin) : 0);
        view.merits.push_back(stage_reached(bracket, progress));
    }
    view.criteria = {reached, score, margin};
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
    std::vector<std::string> names;
    while (names.size() < rounds.size()) names.push_back(round_name(names.size(), rounds.size()));
    return JsonObject().add("rounds", rounds).add("names", names);
}

}  // namespace

FormatView Bracket::view(const Tally& /*tally*/) const {
    FormatView view{
        .ranking_rule =
            "Ranked by the round reached, then by score and margin in the last tie, then by seed.",
        .merit_heading = "Result",
        .winner = winner(),
        .table = bracket_text(*this, plan_)};
    add_ranking(*this, view);
    view.json.add("knockout", bracket_json(*this, plan_));
    view.site.add("bracket", site_data(*this));
    return view;
}

}  // namespace sungka::arena
