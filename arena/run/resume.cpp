#include "arena/run/resume.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "arena/base/errors.hpp"
#include "arena/bot_files/changed_bots.hpp"
#include "arena/formats/table.hpp"
#include "arena/player/bot_options.hpp"
#include "arena/run/run_session.hpp"
#include "arena/sandbox/make_launcher.hpp"
#include "arena/sandbox/sandbox_options.hpp"

namespace sungka::arena {
namespace {

void extend(Plan& plan, const Store& store, std::int64_t pairs) {
    if (format_of(plan).traits.has_rounds) {
        throw InputError(
            fmt::format("--pairs cannot extend a {} run: each round was paired on the results of "
                        "the last, which "
                        "more pairs could change. Play it again: sungka {} FILE --pairs N",
                        plan.format, plan.contest ? "contest" : "tournament"));
    }
    const std::int64_t least = plan.pairs > 0 ? plan.pairs : store.last_pair_number();
    if (pairs < least) {
        throw InputError(
            fmt::format("--pairs is the new total, so it cannot be less than {}", least));
    }
    plan.pairs = pairs;
}

/// The named bots. If the two entrants are one bot, either name selects both.
std::vector<std::string> bots_to_accept(const Plan& plan, const Format& format,
                                        const std::vector<std::string>& named) {
    std::vector<std::string> all = entrant_names(plan.entrants);
    for (const std::string& name : named) bot_named(name, all);
    return format.traits.varies_one_bot && !named.empty() ? all : named;
}

void add_bot(Plan& plan, Entrant bot) {
    // A Plan keeps limits only by bot, so a new bot can inherit only those that all others share.
    if (bot.limits == BotLimits{}) {
        bot.limits = plan.entrants[0].limits;
        if (std::ranges::count(plan.entrants, bot.limits, &Entrant::limits) !=
            std::ssize(plan.entrants)) {
            throw InputError(
                fmt::format("bot {}: the {}'s bots have different limits, so give this one its "
                            "own, as in tc=1+0.01",
                            quote(bot.name), plan.format));
        }
    }
    for (int other = 0; other < std::ssize(plan.entrants); ++other) {
        if (plan.is_retired(other) || plan.entrants[other].identity() != bot.identity()) continue;
        throw InputError(fmt::format("bot {} is already in the {}, as {}", quote(bot.name),
                                     plan.format, quote(plan.entrants[other].name)));
    }
    if (plan.entrants.size() >= most_bots) {
        throw InputError(
            fmt::format("a {} takes {} bots, retired ones included", plan.format, most_bots));
    }
    plan.entrants.push_back(std::move(bot));
}

void change_field(Plan& plan, const RunChanges& changes) {
    if (plan.contest) {
        throw InputError("a contest's field changes by sungka contest, with --replace or --watch");
    }
    if (!format_of(plan).traits.has_open_field) {
        throw InputError(fmt::format("only a {} can gain or lose bots, and this run is a {}",
                                     list_formats(&FormatTraits::has_open_field), plan.format));
    }
    const std::vector<std::string> names = entrant_names(plan.entrants);
    for (const std::string& name : changes.retire) {
        const int bot = at_place("--retire", [&] { return bot_named(name, names); });
        if (!plan.is_retired(bot)) plan.retired.push_back(bot);
    }
    for (const Entrant& bot : changes.add) add_bot(plan, bot);
    make_names_distinct(plan.entrants);
    use_visible_interpreters(plan);
    if (plan.entrants.size() < plan.retired.size() + 2) {
        throw InputError(
            fmt::format("--retire would leave the {} with fewer than 2 bots", plan.format));
    }
}

}  // namespace

RunChanges read_run_changes(const Settings& settings) {
    RunChanges changes{.pairs = settings.number("pairs", 1, most_pairs),
                       .accept_changed = settings.values("accept-changed"),
                       .retire = settings.values("retire")};
    for (const Settings* bot : settings.tables_named("bot"))
        changes.add.push_back(read_entrant(*bot, {}));
    return changes;
}

RunOutcome resume_run(const std::string& path, const RunChanges& changes, const RunOptions& options,
                      RunObserver& observer, const std::stop_token& stop) {
    const RunFolder folder = RunFolder::of_existing_run(path);
    Store store(folder.path(), Store::Access::write);
    Plan plan = store.plan();
    const Format& format = format_of(plan);

    const bool gains_homes = add_missing_homes(plan);
    if (changes.pairs) extend(plan, store, *changes.pairs);
    const Plan before = plan;
    const std::vector<std::string> accepted = at_place("--accept-changed", [&] {
        std::vector<std::string> names = bots_to_accept(plan, format, changes.accept_changed);
        accept_changed(plan, names, store.pairs());
        return names;
    });
    const bool changes_field = !changes.retire.empty() || !changes.add.empty();
    if (changes_field) change_field(plan, changes);

    const auto launcher = make_launcher(plan, folder.path());
    const bool changes_bots = changes_field || !accepted.empty();
    if (changes_bots) {
        // A bot that cannot start must not enter the run.
        const TrackedRun run{folder.path(), store.origin().started, options.nats.has_value(),
                             changes.accept_changed};
        try_new_bots(plan, *launcher, run, stop, options_check_of(plan));
    }
    confirm_accepted(plan, before, accepted);
    if (changes.pairs || changes_bots || gains_homes) store.replace_plan(plan);
    return RunSession(folder, store, *launcher, options, observer, stop).play();
}

}  // namespace sungka::arena
