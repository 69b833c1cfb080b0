#include "arena/contest/contest_options.hpp"

#include <algorithm>
#include <filesystem>

#include <fmt/core.h>

#include "arena/base/display.hpp"
#include "arena/base/files.hpp"
#include "arena/formats/format_options.hpp"
#include "arena/options/toml_file.hpp"
#include "arena/player/bot_options.hpp"
#include "arena/run/plan_options.hpp"
#include "arena/sandbox/sandbox_options.hpp"
#include "arena/submission/submission_options.hpp"

namespace sungka::arena {
namespace {

namespace fs = std::filesystem;

constexpr OptionSpec submissions_flag{"submissions", "DIR", "the folder of submissions"};
constexpr OptionSpec title_flag{"title", "TEXT", "the site's heading"};
constexpr OptionSpec public_ids_flag{
    "public-ids", "", "show an entry with no alias by its id, and not by a made-up name"};
constexpr OptionSpec house_pairs_flag{
    "house-pairs", "N",
    "pairs against each house bot before a Swiss or a knockout (default: as --pairs) or a "
    "ladder (5)"};

bool suits_contest(const FormatTraits& traits) {
    return traits.contest.has_value();
}

bool needs_house_pairs(const FormatTraits& traits) {
    return traits.contest && traits.contest->house_games == ContestUse::HouseGames::before;
}

std::vector<OptionSpec> contest_format_flags() {
    static const std::string help = format_help(suits_contest);
    return join_flags(format_flags(suits_contest, help), house_pairs_flag);
}

/// The same file also describes the final, so the ladder gets its own folder and its own seed, and
/// therefore other openings.
void turn_to_standing_ladder(const std::string& path, Settings& file, Settings& flags) {
    const Format* const ladder = &format_named("the format", "ladder");
    if ((flags.has("format") && read_format(flags) != ladder) || flags.has("house-pairs")) {
        throw InputError(
            "--watch plays a ladder, and takes no other --format and no --house-pairs");
    }
    if (read_format(file) != ladder) file.remove("pairs");
    file.remove("seed");
    fs::path finals = file.path("out").value_or("runs/" + fs::path(path).stem().native());
    if (!finals.has_filename()) finals = finals.parent_path();
    file.set({"out", {finals.native() + "-ladder"}});
    flags.set({"format", {"ladder"}});
}

std::int64_t read_house_pairs(const Settings& settings, const Plan& plan) {
    const auto pairs = settings.number("house-pairs", 0, most_pairs);
    if (needs_house_pairs(format_of(plan).traits) && !plan.contest->standing) {
        return pairs.value_or(contest_use(plan).default_house_pairs.value_or(plan.pairs));
    }
    if (!pairs) return 0;
    throw InputError(settings.find("house-pairs")->label() + " needs the format " +
                     list_formats(needs_house_pairs));
}

/// A contest does not play the pairings of such a format, so that format's flags mean nothing.
void refuse_flags_of_unplayed_formats(const Settings& settings) {
    for (const Format* format : all_formats()) {
        const auto& use = format->traits.contest;
        if (!use || use->house_games != ContestUse::HouseGames::only) continue;
        for (const OptionSpec& flag : format->traits.flags) {
            if (!settings.has(flag.name)) continue;
            throw InputError(settings.find(flag.name)->label() +
                             " is not for a contest, where each entry plays the house bots");
        }
    }
}

/// On the CPU clock a busy machine costs nobody a game. The time leaves room for a cold Java.
Settings with_contest_defaults(Settings settings) {
    if (!settings.has("clock")) settings.set({"clock", {"cpu"}});
    if (!states_limits(settings)) settings.set({"tc", {"2+0.02"}});
    return settings;
}

BotLimits read_entries_limits(const Settings& settings) {
    const BotLimits limits = read_limits(settings, default_limits);
    if (limits.timed()) return limits;
    throw InputError(settings.find(limits.nodes ? "nodes" : "depth")->label() +
                     " cannot be enforced on a submission, so a contest also needs a time "
                     "limit: tc or movetime");
}

}  // namespace

std::vector<OptionSpec> contest_flags() {
    return join_flags(submissions_flag, title_flag, public_ids_flag, contest_format_flags(),
                      admission_flags);
}

std::vector<OptionSpec> contest_plan_flags() {
    std::vector<OptionSpec> flags = join_flags(plan_flags(), contest_format_flags(), sandbox_flags,
                                               title_flag, public_ids_flag);
    // Allow this flag in an appeal: it changes no result, and the host may reuse the command line.
    std::erase_if(flags, [](const OptionSpec& flag) { return flag.name == "accept-missing"; });
    return flags;
}

Settings read_contest_settings(const std::string& path, std::span<const OptionSpec> file_keys,
                               const Settings& flags) {
    Settings file = read_toml(path);
    file.allow_only(file_keys, {"bot", "limits", "quota", "milestone"});
    Settings given = flags;
    if (flags.flag("watch")) turn_to_standing_ladder(path, file, given);
    if (const Format* format = read_format(given)) {
        if (flags.flag("watch") || !needs_house_pairs(format->traits)) file.remove("house-pairs");
    }
    Settings settings = overridden(file, given);
    if (settings.has("sandbox") && !settings.flag("sandbox")) {
        throw InputError(settings.find("sandbox")->label() + " cannot be turned off in a contest");
    }
    settings.set({"sandbox", {"true"}});
    return settings;
}

std::string read_submissions_folder(const Settings& settings) {
    const auto path = settings.path("submissions");
    if (!path) throw InputError(settings.place + R"(: a contest needs submissions = "FOLDER")");
    const std::string label = settings.find("submissions")->label();
    std::error_code missing;
    const fs::path folder = fs::canonical(*path, missing);
    if (!fs::is_directory(folder)) throw InputError(label + " must be a folder, not " + *path);
    const fs::path out = fs::weakly_canonical(absolute_path(settings.path("out").value_or("runs")));
    if (std::ranges::mismatch(folder, out).in1 == folder.end()) {
        throw InputError(label + " would hold the run's own folder. Choose another --out");
    }
    return folder;
}

bool states_limits(const Settings& settings) {
    return read_limits(settings, {}) != BotLimits{};
}

Plan read_contest_plan(const Settings& given, const std::string& submissions) {
    const Settings settings = with_contest_defaults(given);
    const ContestPlan contest{.submissions = submissions,
                              .standing = settings.flag("watch"),
                              .equal_terms = true,
                              .public_ids = settings.flag("public-ids")};
    if (const Format* format = read_format(settings); format && !suits_contest(format->traits)) {
        throw InputError(fmt::format("{} must be {} in a contest", settings.find("format")->label(),
                                     list_formats(suits_contest)));
    }
    refuse_flags_of_unplayed_formats(settings);
    Plan plan = read_plan(settings, {.contest = contest});
    if (contest_use(plan).house_games == ContestUse::HouseGames::only && plan.entrants.empty()) {
        throw InputError(
            fmt::format("{} {} is played against the house bots, and there is no [[bot]]",
                        settings.find("format")->label(), plan.format));
    }
    for (Entrant& bot : plan.entrants) set_equal_terms(bot, ContestRole::house_bot);
    plan.contest->house_pairs = read_house_pairs(settings, plan);
    plan.contest->limits = read_entries_limits(settings);
    return plan;
}

ContestOptions read_contest_options(const Settings& settings) {
    return {read_run_options(settings), read_admission_settings(settings),
            valid_utf8(settings.text("title").value_or(""))};
}

std::vector<Submission> read_submissions(const Plan& plan) {
    const std::string& folder = plan.contest->submissions;
    std::vector<Submission> submissions = list_submissions(folder);
    if (plan.contest->standing) return submissions;
    if (submissions.empty()) throw InputError(folder + " holds no submissions");
    if (submissions.size() + plan.entrants.size() > most_bots) {
        throw InputError(fmt::format("{} holds {} submissions, and a run takes {} bots in all",
                                     folder, submissions.size(), most_bots));
    }
    return submissions;
}

}  // namespace sungka::arena
