#include "arena/run/plan_options.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "arena/base/display.hpp"
#include "arena/base/files.hpp"
#include "arena/formats/format_options.hpp"
#include "arena/openings/opening_options.hpp"
#include "arena/options/common_options.hpp"
#include "arena/player/bot_options.hpp"
#include "arena/sandbox/sandbox_options.hpp"

namespace sungka::arena {
namespace {

constexpr OptionSpec own_flags[] = {
    {"pairs", "N", "pairs of games for each pairing (default 50); for an SPRT, a cap (none)"},
    openings_flag,
    {"score", "game|pair", "pair adds the two margins into one result (default game)"},
    seed_flag,
};

const Format& choose_format(const Settings& settings, const Plan& plan) {
    const Format* chosen = read_format(settings);
    if (chosen == nullptr) return format_of(plan);
    if (is_tournament(chosen->traits)) return *chosen;
    throw InputError(fmt::format("{} is not a tournament: use sungka {}",
                                 settings.find("format")->label(), chosen->traits.command));
}

/// A retired bot's files may be gone, and a new run would never pair it.
void remove_retired_bots(Plan& plan) {
    std::ranges::sort(plan.retired, std::greater());
    for (const int bot : plan.retired) {
        plan.rating.anchors.erase(plan.entrants[bot].name);
        plan.entrants.erase(plan.entrants.begin() + bot);
    }
}

/// The entries are not written as bots: a repeat builds them again from their folder.
void write_contest(TomlWriter& toml, const Plan& plan) {
    const ContestPlan& contest = *plan.contest;
    toml.add("submissions", contest.submissions);
    if (contest.public_ids) toml.add_true("public-ids");
    if (contest_use(plan).house_games == ContestUse::HouseGames::before)
        toml.add("house-pairs", contest.house_pairs);
    write_limits(toml, contest.limits);
}

std::string plan_toml(const Plan& plan) {
    const Format& format = format_of(plan);
    TomlWriter toml;
    toml.add_comment(
        fmt::format("This run with every default filled in. Repeat it with: sungka {} plan.toml",
                    plan.contest ? "contest" : format.traits.command));
    if (plan.contest) write_contest(toml, plan);
    if (is_tournament(format.traits)) toml.add("format", plan.format);
    toml.add("rules", plan.rules.full_form());
    if (plan.pairs > 0) toml.add("pairs", plan.pairs);
    write_openings(toml, plan, RunFolder::book_name);
    toml.add("score", name_of(plan.scoring));
    toml.add("seed", plan.seed);
    write_timing(toml, plan.timing);
    if (plan.sandbox) write_sandbox(toml, *plan.sandbox);
    write_rating_settings(toml, plan.rating);
    format.write_options(toml, plan);
    for (const Entrant& bot : plan.entrants) {
        if (plan.entry_of(bot) == nullptr) write_entrant(toml, bot);
        if (format.traits.varies_one_bot) break;
    }
    return toml.text();
}

}  // namespace

std::vector<OptionSpec> plan_flags() {
    return join_flags(rules_flag, own_flags, limit_flags, timing_flags, rating_flags);
}

Settings overridden(Settings file, const Settings& flags) {
    if (flags.has("tc")) file.remove("movetime");
    if (flags.has("movetime")) file.remove("tc");
    if (const Format* format = read_format(flags)) remove_flags_of_other_formats(*format, file);
    for (const Setting& flag : flags.entries) file.set(flag);
    return file;
}

Plan read_plan(const Settings& settings, Plan plan) {
    const Format& format = choose_format(settings, plan);
    refuse_flags_of_other_formats(format, settings);
    plan.format = format.traits.name;
    plan.rules = read_rules(settings);
    plan.pairs = settings.number("pairs", 1, most_pairs).value_or(format.traits.default_pairs);
    plan.timing = read_timing(settings);
    plan.scoring = settings.choice<Scoring>("score").value_or(Scoring::game);
    plan.seed = valid_utf8(read_seed(settings));
    plan.rating = read_rating_settings(settings, plan.scoring);
    read_openings(settings, plan);

    format.read_bots(settings, plan);
    read_sandbox(settings, plan);
    format.read_options(settings, plan);
    if (!plan.contest) format.fill_defaults(plan);  // a contest's field is not yet known
    for (const auto& anchor : plan.rating.anchors) {
        at_place(settings.find("anchor")->label(),
                 [&] { return bot_named(anchor.first, entrant_names(plan.entrants)); });
    }
    return plan;
}

void write_plan_file(Plan plan, const RunFolder& folder) {
    remove_retired_bots(plan);
    if (plan.openings == OpeningKind::book) {
        std::string book;
        for (const Position& opening : plan.book) book += opening.fen() + '\n';
        write_file(folder.file(RunFolder::book_name), book, readers_of(plan));
    }
    write_file(folder.file(RunFolder::plan_name), plan_toml(plan), readers_of(plan));
}

}  // namespace sungka::arena
