#include "arena/formats/contest_view.hpp"

#include <algorithm>
#include <map>
#include <set>

#include <fmt/core.h>

#include "arena/formats/table.hpp"
#include "arena/report/figures.hpp"

namespace sungka::arena {
namespace {

void add_scores(const ContestTable& table, RunView& view) {
    const std::vector<ContestScore> totals = table.totals();
    for (int bot = 0; bot < std::ssize(view.bots); ++bot) {
        BotView& line = view.bots[bot];
        line.score = totals[bot].share();
        line.points = totals[bot].points;
        line.margin = totals[bot].margin;
        view.lines[bot].score = percent_text(line.score);
        if (line.score) view.lines[bot].margin = signed_text(line.margin);
        for (const int house_bot : view.contest->house_bots) {
            line.scores_against_house.push_back(table.against(bot, house_bot).share());
        }
    }
}

void add_ranges(const OpeningLuck& luck, RunView& view) {
    std::vector<int> placed = view.ranking.order;
    std::erase_if(placed, [&](int bot) { return !view.bots[bot].place; });
    const std::vector<PlaceRange> ranges =
        place_ranges(view.standings.table, placed,
                     luck.design_effects(static_cast<int>(view.bots.size()), placed));
    // An entry that has yet to play may come above any other.
    const auto waiting = std::ranges::count_if(view.ranking.order, [&](int bot) {
        return is_contender(view.plan, bot) && !view.bots[bot].place;
    });
    for (std::size_t index = 0; index < placed.size(); ++index) {
        BotView& bot = view.bots[placed[index]];
        const PlaceRange range{std::min(ranges[index].best, *bot.place),
                               ranges[index].worst + static_cast<int>(waiting)};
        bot.range = range;
        bot.is_sure = range.best == range.worst;
        view.lines[placed[index]].range = bot.is_sure
                                              ? std::to_string(range.best)
                                              : fmt::format("{}-{}", range.best, range.worst);
    }
}

std::vector<std::string> notes_of(const Plan& plan) {
    std::vector<std::string> notes{
        "Luck moves places: an entry's true place is within its range, with 95% confidence."};
    if (std::ranges::any_of(plan.contest->entries, &ContestEntry::withdrawn)) {
        notes.emplace_back(contest_use(plan).annuls_withdrawn
                               ? "The games against a withdrawn entry do not count."
                               : "The games against a withdrawn entry still count.");
    }
    return notes;
}

/// By id. A standing ladder's earlier versions are left out.
std::map<std::string, const ContestEntry*> latest_entries(const Plan& plan) {
    std::set<std::string_view> retired;
    for (const int bot : plan.retired) retired.insert(plan.entrants[bot].name);
    std::map<std::string, const ContestEntry*> latest;
    for (const ContestEntry& entry : plan.contest->entries) {
        if (entry.withdrawn || !retired.contains(entry.id))
            latest.try_emplace(entry.submission, &entry);
    }
    return latest;
}

void add_likenesses(const SamePlay& same_play, const Plan& plan, ContestView& contest) {
    std::map<std::string, std::vector<std::string>> by_source;
    std::vector<int> bots;
    for (const auto& [id, entry] : latest_entries(plan)) {
        if (!entry->starter.empty()) {
            contest.unchanged_starters[id] = entry->starter;
        } else if (!entry->source_key.empty()) {
            by_source[entry->source_key].push_back(id);
        }
        if (entry->rejection.empty()) bots.push_back(plan.bot_of(*entry));
    }
    for (auto& [key, ids] : by_source) {
        if (ids.size() > 1) contest.copies.push_back(std::move(ids));
    }
    std::ranges::sort(contest.copies);

    for (const SamePlay::Group& group : same_play.groups(bots)) {
        AlikeEntries alike{.compared = group.compared};
        std::set<std::string> sources;
        for (const int bot : group.bots) {
            const ContestEntry& entry = *plan.entry_of(plan.entrants[bot]);
            alike.ids.push_back(entry.submission);
            sources.insert(entry.source_key.empty() ? entry.hash : entry.source_key);
        }
        if (sources.size() > 1) contest.same_play.push_back(std::move(alike));
    }
}

}  // namespace

void add_contest_view(const ContestTable& table, RunView& view) {
    const Plan& plan = view.plan;
    const ContestUse& use = contest_use(plan);
    view.contest = {
        .ranking_rule = ranking_rule(plan),
        .notes = notes_of(plan),
        .ranks_by_score = use.ranking_rule.empty() && !use.ranks_by_rating,
        .can_be_extended = !format_of(plan).traits.has_rounds && !plan.contest->standing};
    for (int bot = 0; bot < std::ssize(view.bots); ++bot) {
        if (plan.is_house_bot(bot)) view.contest->house_bots.push_back(bot);
    }
    add_scores(table, view);
    add_ranges(table.opening_luck(), view);
    add_likenesses(table.same_play(), plan, *view.contest);
}

}  // namespace sungka::arena
