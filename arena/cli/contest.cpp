#include <algorithm>

#include <fmt/core.h>

#include "arena/base/files.hpp"
#include "arena/base/log.hpp"
#include "arena/cli/commands.hpp"
#include "arena/cli/dry_run.hpp"
#include "arena/cli/intake.hpp"
#include "arena/cli/playing.hpp"
#include "arena/cli/standing_ladder.hpp"
#include "arena/config/contest_config.hpp"
#include "arena/contest/appeal.hpp"
#include "arena/contest/enrolment.hpp"

namespace sungka::arena {
namespace {

constexpr Key mode_keys[] = {
    {"watch", "", "run a standing ladder that takes new and changed submissions, until stopped"},
    {"replace", "ID", "take this submission anew into the run in --out, and replay its games"},
};

/// As if every submission were admitted.
int forecast_contest(const Settings& settings) {
    Plan plan = read_contest_plan(settings);
    std::vector<Admission> admissions;
    for (const Submission& submission : read_submissions(plan)) {
        admissions.push_back({.entry = {submission.id}, .entrant = Entrant{}});
    }
    enrol_field(plan, admissions);
    if (admissions.empty() || plan.entrants.size() < 2) {
        throw InputError(plan.contest->submissions + " holds too few submissions for a game");
    }
    fit_format_to_field(settings, plan);
    return print_dry_run(plan, settings);
}

int hold_contest(const Settings& settings) {
    Plan plan = read_contest_plan(settings);
    const std::vector<Submission> submissions = read_submissions(plan);
    return with_new_contest(plan, settings,
                            [&](const RunFolder& folder, Venue& venue, const Intake& intake) {
                                enrol_field(plan, intake.admit(submissions));
                                fit_format_to_field(settings, plan);
                                if (plan.entrants.size() < 2)
                                    log::warn("too few were admitted for a game");
                                describe_site(plan, settings, folder);
                                return start_run(plan, settings, folder, venue);
                            });
}

Submission submission_named(const std::string& id, const std::string& folder) {
    const std::vector<Submission> submissions = list_submissions(folder);
    std::vector<std::string_view> ids;
    for (const Submission& submission : submissions) {
        if (submission.id == id) return submission;
        ids.push_back(submission.id);
    }
    throw InputError(fmt::format("--replace: {} holds no submission {}{}", folder, quote(id),
                                 suggestion(id, ids)));
}

int hear_appeal(const Settings& settings, const std::string& id) {
    if (!settings.has("out"))
        throw InputError("--replace needs the contest's folder, as --out DIR");
    const RunFolder folder = RunFolder::of_existing_run(*settings.path("out"));
    Store store(folder.path(), Store::Access::write);
    const Submission submission = submission_named(id, read_submissions_folder(settings));
    require_replaceable(store.plan(), id);

    Venue venue(store.plan(), folder.path());
    const Intake intake(settings, store.plan(), folder, venue);
    try {
        Admission admission = intake.admitter().admit(submission);
        const std::string log = admission.log;
        if (!admission.entrant) {
            const std::string& reason = admission.entry.rejection;
            log::error(fmt::format("{} is rejected, so the run stays as it was: {}. See {}", id,
                                   reason, intake.files().write(id, "appeal.log", log)));
            if (settings.flag("json")) {
                const std::array rejected{JsonObject().add("name", id).add("reason", reason)};
                print(JsonObject().add("rejected", rejected).line());
            }
            return exit_status::answer_is_no;
        }
        const std::string copy = replace_entrant(folder, store, std::move(admission));
        intake.files().write_build_log(id, log);
        intake.files().forget_error_output(id);
        log::info(fmt::format("{} is replaced. The run as it stood is in {}", id, copy));
    } catch (const Stopped&) {
        return venue.signals().exit_status();
    }
    return play_on(folder, store, settings, venue);
}

/// An appeal is played under the run's own settings, and a flag that did nothing would mislead.
void refuse_what_the_run_fixes(const Settings& flags) {
    for (const Key& key :
         join_keys(rules_key, schedule_keys, limit_keys, timing_keys, rating_keys, tournament_keys,
                   Key{"house-pairs"}, Key{"memory-mb"}, Key{"processes"}, Key{"sandbox-show"},
                   Key{"title"}, Key{"watch"}, Key{"dry-run"})) {
        if (const Setting* flag = flags.find(key.name)) {
            throw InputError(flag->label() + " cannot go with --replace: the run's settings stand");
        }
    }
}

int run_contest(const Arguments& arguments) {
    const Settings settings = read_contest_settings(arguments.only_word("file"), arguments.flags);
    if (const auto id = settings.text("replace")) {
        refuse_what_the_run_fixes(arguments.flags);
        return hear_appeal(settings, *id);
    }
    if (settings.flag("dry-run")) return forecast_contest(settings);
    return settings.flag("watch") ? run_standing_ladder(settings) : hold_contest(settings);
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
            join_keys(mode_keys, contest_keys()),
            run_contest};
}

}  // namespace sungka::arena
