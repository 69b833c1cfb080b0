#include "arena/contest/hosted/hosted_plan.hpp"

#include <fmt/core.h>

#include "arena/base/durable.hpp"
#include "arena/bot_files/file_tracker.hpp"
#include "arena/contest/house_copies.hpp"
#include "arena/contest/stored_contest.hpp"
#include "arena/formats/table.hpp"
#include "arena/run/make_pair_job.hpp"

namespace sungka::arena {
namespace {

std::string house_bots_text(const Plan& plan) {
    std::string text;
    for (const Entrant& bot : plan.entrants) {
        text += fmt::format("{}{} {}", text.empty() ? "" : ", ", bot.name, bot.limits.text());
        for (const auto& [name, value] : bot.options)
            text += fmt::format(" option.{}={}", name, value);
    }
    return text.empty() ? "none" : text;
}

/// All that a stored game's meaning rests on, each after its name.
std::vector<std::pair<std::string_view, std::string>> fixed_terms(const Plan& plan) {
    return {{"the rules", plan.rules.short_form()},
            {"the time limit", plan.contest->limits.text()},
            {"the openings", std::string(name_of(plan.openings))},
            {"the scoring", std::string(name_of(plan.scoring))},
            {"the house bots", house_bots_text(plan)}};
}

}  // namespace

Plan new_hosted_plan(const HostingSettings& settings, const RunFolder& folder, Launcher& launcher) {
    Plan plan = settings.plan;
    plan.format = "ladder";
    plan.format_settings.clear();
    plan.pairs = settings.ladder_pairs;
    plan.contest->house_pairs = 0;
    plan.contest->standing = plan.contest->hosted = true;
    format_of(plan).fill_defaults(plan);
    try_new_bots(plan, launcher, {folder.path()}, {});
    keep_house_bots(plan, folder);
    if (is_folder(house_folder(folder))) sync_tree(house_folder(folder));
    return plan;
}

Plan continued_hosted_plan(Plan stored, const HostingSettings& settings, const RunFolder& folder) {
    const Plan& asked = settings.plan;
    const auto before = fixed_terms(stored);
    const auto now = fixed_terms(asked);
    for (std::size_t term = 0; term < now.size(); ++term) {
        if (before[term] == now[term]) continue;
        throw InputError(
            fmt::format("the contest in {} began with {} {}, and cannot go on with {}. Put that "
                        "back, or choose another --out",
                        folder.path(), now[term].first, before[term].second, now[term].second));
    }
    stored.pairs = settings.ladder_pairs;
    stored.timing = asked.timing;
    stored.sandbox = asked.sandbox;
    stored.rating = asked.rating;
    stored.contest->submissions = asked.contest->submissions;
    stored.contest->public_ids = asked.contest->public_ids;
    follow_house_copies(stored, house_folder(folder));
    keep_house_bots(stored, folder);
    return stored;
}

Plan plan_of_final(const Plan& stored, const HostingSettings& settings, int number) {
    Plan plan = settings.plan;
    plan.entrants = stored.entrants;
    plan.book = stored.book;
    plan.seed = seed_of_stream(stored, fmt::format("final {}", number));
    return plan;
}

}  // namespace sungka::arena
