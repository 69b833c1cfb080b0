#include <algorithm>
#include <filesystem>

#include <fmt/core.h>

#include "arena/base/errors.hpp"
#include "arena/base/files.hpp"
#include "arena/base/log.hpp"
#include "arena/cli/commands.hpp"
#include "arena/cli/dry_run.hpp"
#include "arena/cli/playing.hpp"
#include "arena/cli/run_printer.hpp"
#include "arena/cli/signals.hpp"
#include "arena/cli/terminal.hpp"
#include "arena/contest/contest_options.hpp"
#include "arena/contest/folder_watcher.hpp"
#include "arena/contest/hosted/hosting_options.hpp"
#include "arena/server/server_options.hpp"

namespace sungka::arena {
namespace {

constexpr OptionSpec mode_flags[] = {
    {"watch", "", "run a standing ladder that takes new and changed submissions, until stopped"},
    {"replace", "ID",
     "for an appeal: build this submission again for the run in --out, and replay its games"},
    {"withdraw", "ID", "disqualify this entry from the run in --out, with no game replayed"},
    {"reinstate", "ID", "undo --withdraw"},
};

constexpr OptionSpec forfeits_flag{
    "replay-forfeits", "",
    "with --replace and unchanged files: replay the pairs in which they forfeited"};

std::vector<OptionSpec> file_keys() {
    return join_flags(contest_flags(), playing_flags());
}

RunOutcome start_contest(const Settings& settings, Plan plan, RunObserver& observer,
                         const Arguments& arguments) {
    const std::vector<Submission> submissions = read_submissions(plan);
    const std::stop_token stop = arguments.stop_token();
    Contest contest(std::move(plan), read_contest_options(settings), observer, stop);
    try {
        if (!settings.flag("watch")) return contest.play_final(submissions);
        contest.require_tools(submissions);
        return follow_folder(contest, stop);
    } catch (const Stopped&) {
        log::info("Stopped before the first game. Give the command again: the builds are cached");
        throw;
    }
}

RunOutcome continue_ladder(const Settings& settings, const Plan& asked, RunObserver& observer,
                           const Arguments& arguments) {
    const std::string folder = *settings.path("out");
    Contest contest(folder, read_contest_options(settings), observer, arguments.stop_token());
    const Plan& plan = contest.plan();
    if (!plan.contest->standing) {
        throw InputError(folder +
                         " holds a run that is not a standing ladder. Choose another --out");
    }
    const bool has_other_limits =
        states_limits(settings) && plan.contest->limits != asked.contest->limits;
    if (plan.rules != asked.rules || has_other_limits ||
        plan.contest->submissions != asked.contest->submissions) {
        throw InputError(fmt::format(
            "the ladder in {} has the rules {}, {} and the submissions in {}. For others, choose "
            "another --out",
            folder, plan.rules.short_form(), plan.contest->limits.text(),
            plan.contest->submissions));
    }
    log::info(fmt::format("Continuing in {}, with the settings and house bots that it began with",
                          folder));
    return follow_folder(contest, arguments.stop_token());
}

Submission submission_named(const std::string& id, const std::string& folder, const Plan& plan) {
    const std::vector<Submission> submissions = list_submissions(folder);
    std::vector<std::string_view> ids;
    for (const Submission& submission : submissions) {
        if (submission.id == id) return submission;
        ids.push_back(submission.id);
    }
    // A stored contest may know an entry by its file's name, where ids now follow from the
    // student's.
    if (std::ranges::count(plan.contest->entries, id, &ContestEntry::submission) > 0) {
        for (const std::filesystem::path& item : std::filesystem::directory_iterator(folder)) {
            if (item.filename() == id || item.stem() == id) return {id, item};
        }
    }
    throw InputError(fmt::format("--replace: {} holds no submission {}{}", folder, quote(id),
                                 suggestion(id, ids)));
}

/// The folder of the stored final that the flag `change` is to change.
std::string folder_to_change(std::string_view change, const Settings& settings,
                             const Settings& flags) {
    // The run keeps its stored settings, so reject the flags that would have no effect.
    for (const OptionSpec& spec : join_flags(contest_plan_flags(), mode_flags, dry_run_flag)) {
        if (const Setting* flag = flags.find(spec.name); flag != nullptr && spec.name != change) {
            throw InputError(fmt::format("{} cannot go with --{}: the run keeps its settings",
                                         flag->label(), change));
        }
    }
    if (!settings.has("out"))
        throw InputError(fmt::format("--{} needs the contest's folder, as --out DIR", change));
    return *settings.path("out");
}

/// `flag` is "withdraw" or "reinstate".
int run_withdrawal(std::string_view flag, const Settings& settings, const Arguments& arguments) {
    const std::string folder = folder_to_change(flag, settings, arguments.flags);
    RunPrinter printer(settings.flag("json"));
    Contest contest(folder, read_contest_options(settings), printer, arguments.stop_token());
    const Setting& id = *settings.find(flag);
    const auto copy =
        at_place(id.label(), [&] { return contest.set_withdrawn(id.text(), flag == "withdraw"); });
    log::info(copy ? "The run as it was before is in " + *copy : "That changes nothing");
    return printer.finish(contest.resume());
}

/// The file may name a folder that has taken later work, so only the flag overrides the final's.
std::string folder_of_appeal(const Plan& plan, const Settings& settings, const Settings& flags) {
    if (flags.has("submissions")) return read_submissions_folder(settings);
    if (is_folder(plan.contest->submissions)) return plan.contest->submissions;
    throw InputError(
        fmt::format("the final read its submissions from {}, which is gone. Name their folder with "
                    "--submissions DIR",
                    plan.contest->submissions));
}

Appeal hear_appeal(Contest& contest, const AppealRequest& request) {
    try {
        return contest.appeal(request);
    } catch (const Stopped&) {
        log::info("Stopped, and the contest is as it was. To go on, give the same command again");
        throw;
    }
}

int run_appeal(const Settings& settings, const std::string& id, const Arguments& arguments) {
    const std::string folder = folder_to_change("replace", settings, arguments.flags);
    RunPrinter printer(settings.flag("json"));
    Contest contest(folder, read_contest_options(settings), printer, arguments.stop_token());
    const std::string submissions = folder_of_appeal(contest.plan(), settings, arguments.flags);
    const Appeal appeal = hear_appeal(contest, {submission_named(id, submissions, contest.plan()),
                                                settings.flag("replay-forfeits")});
    if (appeal.rejection.empty()) {
        log::info(
            fmt::format("{} is replaced. The run as it was before is in {}", id, appeal.copy));
        return printer.finish(contest.resume());
    }
    log::error(fmt::format("{} is rejected, so the run stays as it was: {}. See {}", id,
                           appeal.rejection, appeal.log));
    if (settings.flag("json")) {
        const std::array rejected{JsonObject().add("name", id).add("reason", appeal.rejection)};
        print(JsonObject().add("rejected", rejected).line());
    }
    return exit_status::answer_is_no;
}

int run_contest(const Arguments& arguments) {
    // One file serves both commands, so the server's keys are allowed, and ignored.
    const Settings settings = read_contest_settings(
        arguments.only_word("file"), join_flags(file_keys(), hosting_flags, listen_flags),
        arguments.flags);
    if (!settings.flag("watch")) ignore_hangup();  // a final may take hours, and must end in grades
    if (const auto id = settings.text("replace")) return run_appeal(settings, *id, arguments);
    if (settings.has("replay-forfeits")) throw InputError("--replay-forfeits needs --replace ID");
    for (const std::string_view flag : {"withdraw", "reinstate"}) {
        if (settings.has(flag)) return run_withdrawal(flag, settings, arguments);
    }

    const Plan plan = read_contest_plan(settings, read_submissions_folder(settings));
    if (settings.flag("dry-run"))
        return print_dry_run(plan_if_all_admitted(plan, read_submissions(plan)), settings);
    RunPrinter printer(settings.flag("json"));
    const bool continues =
        settings.flag("watch") && path_exists(Store::path_in(*settings.path("out")));
    return printer.finish(continues ? continue_ladder(settings, plan, printer, arguments)
                                    : start_contest(settings, plan, printer, arguments));
}

}  // namespace

Command contest_command() {
    return {"contest",
            "FILE",
            "Build, check and play a folder of submissions in the sandbox, and rank them",
            "The file's keys are these flags' names, and each [[bot]] table is a house bot. The\n"
            "run's folder gets the public site/, grades.csv, and private/ID for each contestant.",
            "sungka contest configs/contest/contest.toml --out runs/final\n"
            "  sungka contest configs/contest/contest.toml --out runs/final --replace fullest",
            join_flags(mode_flags, forfeits_flag, file_keys()),
            run_contest};
}

}  // namespace sungka::arena
