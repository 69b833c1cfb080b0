#include "arena/submission/check.hpp"

#include <algorithm>

#include "arena/cli/commands.hpp"
#include "arena/cli/terminal.hpp"
#include "arena/options/common_options.hpp"
#include "arena/options/toml_file.hpp"
#include "arena/player/bot_options.hpp"
#include "arena/player/checker.hpp"
#include "arena/player/program_options.hpp"
#include "arena/run/plan_options.hpp"
#include "arena/sandbox/sandbox_options.hpp"
#include "arena/submission/submission_options.hpp"

namespace sungka::arena {
namespace {

constexpr OptionSpec check_flags[] = {
    {"contest", "FILE", "check a submission under this contest's rules, limits and languages"},
    {"submission", "", "take an executable script as a submission, not as a bot"},
    {"ready-timeout", "S", "how long to wait for any answer (default 10)"},
};

int verdict(std::span<const Finding> findings) {
    return first_failure(findings) ? exit_status::answer_is_no : exit_status::done;
}

int report(const std::vector<Finding>& findings, const Settings& flags) {
    print(flags.flag("json") ? findings_json(findings).line() : findings_text(findings));
    return verdict(findings);
}

int run_on_submission(const Arguments& arguments) {
    const Settings& flags = arguments.flags;
    const std::string& path = arguments.only_word("submission");
    const auto contest = flags.path("contest");
    const Settings settings = contest ? overridden(read_toml(*contest), flags) : flags;
    const Submission submission = submission_at(path);
    const Admission admission =
        check_submission(submission, read_admission_settings(settings),
                         read_sandbox_settings(settings), arguments.stop_token());
    print(flags.flag("json") ? findings_json(admission.findings)
                                   .add("name", admission.entry.id)
                                   .add("alias", admission.entry.alias)
                                   .add("hash", admission.entry.hash)
                                   .add("language", admission.entry.language)
                                   .add("build", admission.entry.build)
                                   .add("source_key", admission.entry.source_key)
                                   .add("starter", admission.entry.starter)
                                   .line()
                             : admission.log);
    return verdict(admission.findings);
}

std::vector<Finding> findings_on_program(const Arguments& arguments) {
    const Settings& flags = arguments.flags;
    const std::vector<Settings> bots = bots_from_words(arguments.words);
    if (bots.size() != 1) {
        throw InputError("sungka check takes one bot or submission. Put a command line in quotes");
    }
    for (const OptionSpec& spec : admission_flags) {
        if (const Setting* given = flags.find(spec.name)) {
            throw InputError(given->label() + " is for a submission: a folder, archive or source");
        }
    }
    Plan plan{.rules = read_rules(flags), .timing = read_timing(flags)};
    // A bot that cannot start fails the check. A mistake in its settings is a usage error.
    try {
        read_program(bots[0]);
    } catch (const InputError& error) {
        return {failure_to_start(std::string("did not start: ") + error.what())};
    }
    plan.entrants = {read_entrant(bots[0], {})};
    read_sandbox(flags, plan);
    return check_program(std::move(plan), arguments.stop_token());
}

bool failed_to_start(const Finding& finding) {
    return finding.name == "handshake" && finding.result == CheckResult::failed &&
           (finding.crashed || finding.problem.find("did not start") != std::string::npos);
}

int run_on_program(const Arguments& arguments) {
    const std::vector<Finding> findings = findings_on_program(arguments);
    const bool is_source = arguments.words.size() == 1 && is_source_script(arguments.words[0]);
    // A contest does not read the #! line, so it may start what we could not.
    if (is_source && std::ranges::any_of(findings, failed_to_start)) {
        return run_on_submission(arguments);
    }
    const int status = report(findings, arguments.flags);
    if (is_source && status == exit_status::done && !arguments.flags.flag("json")) {
        print("It was run as it is. With --submission it is checked as a contest would.\n");
    }
    return status;
}

int run_check(const Arguments& arguments) {
    const Settings& flags = arguments.flags;
    const bool is_submission =
        !arguments.words.empty() && (flags.has("contest") || flags.flag("submission") ||
                                     looks_like_submission(arguments.words[0]));
    return is_submission ? run_on_submission(arguments) : run_on_program(arguments);
}

}  // namespace

Command check_command() {
    return {"check",
            "BOT|SUBMISSION",
            "Test a bot against the protocol, and say how to fix each failure",
            "It tries the handshake, each limit, both sides, extra turns, the opening, what else\n"
            "the rules bring, whole games, and quitting. The exit status is 1 if any fails.\n"
            "If the bot answers \"query after\", it also warns of a rule that the bot gets wrong.\n"
            "A folder, or any file but an executable program, is a submission: it is unpacked,\n"
            "built and checked in the sandbox, just as in a contest.",
            "sungka check \"python3 bot.py\" --rules arcadia\n  sungka check mybot.zip",
            join_flags(rules_flag, check_flags, json_flag, sandbox_flag, sandbox_flags,
                       admission_flags),
            run_check};
}

}  // namespace sungka::arena
