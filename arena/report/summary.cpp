#include "arena/report/summary.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "arena/base/display.hpp"

namespace sungka::arena {
namespace {

std::string shown_name(const RunView& view, int bot, Names names) {
    return printable(names == Names::own ? view.plan.entrants[bot].name
                                         : view.plan.public_name(bot));
}

std::vector<int> placed_bots(const RunView& view) {
    std::vector<int> placed = view.ranking.order;
    std::erase_if(placed, [&](int bot) { return !view.bots[bot].place; });
    return placed;
}

/// Whether the order of the two was given, whatever their games show.
bool is_set_by_anchors(const RunView& view, int bot, int other) {
    const auto is_anchor = [&](int each) {
        return view.plan.rating.anchors.contains(view.plan.entrants[each].name);
    };
    return !view.contest && view.format.criteria.empty() && is_anchor(bot) && is_anchor(other);
}

std::string winner_text(const RunView& view, int winner, Names names) {
    const Plan& plan = view.plan;
    const std::string name = shown_name(view, winner, names);
    if (view.bots[winner].place) {
        return fmt::format("The winner is {}.{}", name,
                           view.bots[winner].is_sure ? "" : " Luck may have decided that.");
    }
    return fmt::format(
        "The winner {} {}. Places are among the {}entries.",
        plan.is_withdrawn(winner) ? "has been withdrawn. It was" : "is the house bot", name,
        plan.is_withdrawn(winner) ? "other " : "");
}

std::string leader_text(const RunView& view, Names names) {
    const std::vector<int> placed = placed_bots(view);
    if (placed.size() < 2 || is_set_by_anchors(view, placed[0], placed[1])) return "";
    const auto level = std::ranges::count(view.bots, 1, &BotView::place);
    const std::string first = shown_name(view, placed[0], names);
    if (level == 2) {
        return fmt::format("{} and {} are level{}.", first, shown_name(view, placed[1], names),
                           placed.size() == 2 ? "" : " in first place");
    }
    if (level == std::ssize(placed)) return fmt::format("All {} bots are level.", level);
    if (level > 2) return fmt::format("{} bots are level in first place.", level);
    return fmt::format(
        "{} is first{}{}, {}.", first,
        placed[0] == view.ranking.order[0] ? ""
        : view.contest                     ? " of the entries"
                                           : " of the bots in play",
        view.ranking.places[placed[0]].tie_break.empty() ? "" : " on a tie-break",
        view.bots[placed[0]].is_sure ? "by more than luck explains" : "but that may be luck");
}

}  // namespace

std::string games_text(const RunView& view) {
    if (!view.planned_games) return count_of(view.games(), "game");
    return fmt::format("{} of {}", view.games(), count_of(*view.planned_games, "game"));
}

std::string stopped_text(const RunView& view) {
    return view.finished ? "" : fmt::format("Stopped after {}.", games_text(view));
}

std::string outcome_text(const RunView& view, Names names) {
    if (!view.finished) return "";
    if (view.format.test != TestResult::none) return view.format.verdict;
    if (view.format.winner) return winner_text(view, *view.format.winner, names);
    if (view.ranking.by_group) return "";
    return leader_text(view, names);
}

std::vector<int> medallists(const RunView& view) {
    std::vector<int> placed = placed_bots(view);
    if (!view.finished || view.ranking.by_group || std::ssize(placed) < places_with_medals)
        return {};
    if (view.bots[placed.back()].place == 1) return {};
    if (std::ssize(placed) == places_with_medals) return placed;
    const auto first_without = view.bots[placed[places_with_medals]].place;
    std::erase_if(placed, [&](int bot) { return view.bots[bot].place >= first_without; });
    return placed;
}

std::string command_to_go_on(const RunView& view, const std::string& folder) {
    if (view.is_standing()) return "sungka contest with --watch, as before";
    std::string resume = "sungka resume " + shell_word(folder);
    if (!view.finished) return resume;
    if (!view.format.wants_more_pairs) return "";
    return fmt::format("{} --pairs {}", resume, std::min(4 * view.plan.pairs, most_pairs));
}

}  // namespace sungka::arena
