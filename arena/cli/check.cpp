#include <algorithm>
#include <filesystem>
#include <fstream>

#include "arena/base/files.hpp"
#include "arena/base/temporary_folder.hpp"
#include "arena/cli/commands.hpp"
#include "arena/cli/venue.hpp"
#include "arena/config/bot_config.hpp"
#include "arena/config/plan_config.hpp"
#include "arena/config/program_config.hpp"
#include "arena/config/sandbox_config.hpp"
#include "arena/config/submission_config.hpp"
#include "arena/config/toml_file.hpp"
#include "arena/contest/submission_names.hpp"
#include "arena/run/file_tracker.hpp"

namespace sungka::arena {
namespace {

constexpr Key own_keys[] = {
    {"contest", "FILE", "check a submission under this contest's rules, limits and languages"},
    {"submission", "", "take an executable script as a submission, not as a bot"},
    {"ready-timeout", "S", "how long to wait for any answer (default 10)"},
};

bool is_runnable_script(const std::string& path) {
    std::string start(2, '\0');
    std::ifstream(path).read(start.data(), 2);
    return start == "#!" && ::access(path.c_str(), X_OK) == 0;
}

bool is_submission(const std::string& word, const Settings& settings) {
    if (settings.has("contest") || settings.flag("submission")) return true;
    std::error_code unreadable;
    if (std::filesystem::is_directory(word, unreadable)) {
        return !is_regular_file(program_folder() + "/sungka-" + word);
    }
    if (!is_regular_file(word)) return false;
    const auto is_its_language = [&](const Recipe& recipe) {
        return std::ranges::count(recipe.extensions, extension_of(word)) > 0;
    };
    return is_archive(word) ||
           (std::ranges::any_of(read_recipes(settings.path("languages")), is_its_language) &&
            !is_runnable_script(word));
}

int verdict(std::span<const Finding> findings) {
    return first_failure(findings) ? exit_status::answer_is_no : exit_status::done;
}

int report(const std::vector<Finding>& findings, const Settings& flags) {
    print(flags.flag("json") ? findings_json(findings).line() : findings_text(findings));
    return verdict(findings);
}

int check_submission(const std::string& path, const Settings& flags) {
    const auto contest = flags.path("contest");
    const Settings settings = contest ? overridden(read_toml(*contest), flags) : flags;
    const Submission submission = submission_at(path);
    AdmissionSettings admission_settings = read_admission_settings(settings);
    Plan plan{.sandbox = read_sandbox_settings(settings)};
    // Few contestants have cgroups of their own. They are warned, and the bot is still isolated.
    plan.sandbox->accepted_missing.insert(
        {Protection::memory, Protection::processes, Protection::freeze});

    const TemporaryFolder folder;
    const Venue venue(plan, folder.path());
    try {
        const Admitter admitter(std::move(admission_settings), venue.sandbox(), folder.path(),
                                venue.signals().token());
        const Admission admission = admitter.admit(submission);
        print(flags.flag("json") ? findings_json(admission.findings)
                                       .add("name", admission.entry.id)
                                       .add("alias", admission.entry.alias)
                                       .add("hash", admission.entry.hash)
                                       .add("language", admission.entry.language)
                                       .line()
                                 : admission.log);
        return verdict(admission.findings);
    } catch (const Stopped&) {
        return venue.signals().exit_status();
    }
}

int check_program(const Settings& bot, const Settings& flags) {
    for (const Key& key : admission_keys) {
        if (const Setting* given = flags.find(key.name)) {
            throw InputError(given->label() + " is for a submission: a folder, archive or source");
        }
    }
    Plan plan{.rules = read_rules(flags), .timing = read_timing(flags)};
    // A bot that cannot start fails the check. A slip in the settings after it is bad usage.
    try {
        read_program(bot);
    } catch (const InputError& error) {
        return report({failure_to_start(std::string("did not start: ") + error.what())}, flags);
    }
    plan.entrants = {read_entrant(bot, {})};
    read_sandbox(flags, plan);
    const Venue venue(plan, "");
    try {
        // The check itself tells a bot that cannot start what to do about it.
        FileTracker tracker(plan, venue.launcher(), {}, venue.signals().token());
        tracker.search_files(nullptr);
        tracker.ledger().copy_to(plan);
        return report(check_bot(plan.entrants[0], plan.rules, plan.timing, venue.launcher(),
                                venue.signals().token()),
                      flags);
    } catch (const Stopped&) {
        return venue.signals().exit_status();
    }
}

int run_check(const Arguments& arguments) {
    const std::vector<std::string>& words = arguments.words;
    if (!words.empty() && is_submission(words[0], arguments.flags)) {
        return check_submission(arguments.only_word("submission"), arguments.flags);
    }
    const std::vector<Settings> bots = bots_from_words(words);
    if (bots.size() != 1) {
        throw InputError("sungka check takes one bot or submission. Put a command line in quotes");
    }
    return check_program(bots[0], arguments.flags);
}

}  // namespace

Command check_command() {
    return {"check",
            "BOT|SUBMISSION",
            "Test a bot against the protocol, and say how to mend each failure",
            "It tries the handshake, each limit, both sides, extra turns, the opening, what else\n"
            "the rules bring, and quitting. The exit status is 1 if any of them fails.\n"
            "A folder, an archive or a source file is a submission: it is unpacked, built and\n"
            "checked in the sandbox, just as in a contest.",
            "sungka check \"python3 bot.py\" --rules arcadia\n  sungka check mybot.zip",
            join_keys(rules_key, own_keys, json_key, sandbox_switch, sandbox_keys, admission_keys),
            run_check};
}

}  // namespace sungka::arena
