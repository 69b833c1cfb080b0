#include "arena/config/contest_config.hpp"

#include <algorithm>
#include <filesystem>

#include <fmt/core.h>

#include "arena/base/files.hpp"
#include "arena/config/bot_config.hpp"
#include "arena/config/format_config.hpp"
#include "arena/config/keys.hpp"
#include "arena/config/plan_config.hpp"
#include "arena/config/submission_config.hpp"
#include "arena/config/toml_file.hpp"

namespace sungka::arena {
namespace {

namespace fs = std::filesystem;

constexpr std::int64_t ladders_house_pairs = 5;

constexpr Key own_keys[] = {
    {"submissions", "DIR", "the folder of submissions"},
    {"title", "TEXT", "the site's heading"},
    {"format", "FORMAT", "round-robin (default), gauntlet, swiss, knockout or ladder"},
    {"house-pairs", "N",
     "pairs against each house bot before a Swiss or a knockout (default: as --pairs) or a "
     "ladder (5)"},
};

bool needs_house_games(Format format) {
    return format == Format::swiss || format == Format::knockout || format == Format::ladder;
}

/// The file describes the final too, which must share neither its folder nor its openings.
void turn_to_standing_ladder(const std::string& path, Settings& file, Settings& flags) {
    if (flags.choice<Format>("format").value_or(Format::ladder) != Format::ladder ||
        flags.has("house-pairs")) {
        throw InputError(
            "--watch plays a ladder, and takes no other --format and no --house-pairs");
    }
    if (file.choice<Format>("format") != Format::ladder) file.remove("pairs");
    file.remove("seed");
    fs::path finals = file.path("out").value_or("runs/" + fs::path(path).stem().native());
    if (!finals.has_filename()) finals = finals.parent_path();
    file.set({"out", {finals.native() + "-ladder"}});
    flags.set({"format", {"ladder"}});
}

std::int64_t read_house_pairs(const Settings& settings, const Plan& plan) {
    const auto pairs = settings.number("house-pairs", 0, most_pairs);
    if (needs_house_games(plan.format) && !settings.flag("watch")) {
        return pairs.value_or(plan.format == Format::ladder ? ladders_house_pairs : plan.pairs);
    }
    if (!pairs) return 0;
    throw InputError(settings.find("house-pairs")->label() +
                     " needs the format swiss, knockout or ladder");
}

BotLimits read_entries_limits(const Settings& settings) {
    const BotLimits limits = read_limits(settings, {.tc = default_tc});
    if (limits.timed()) return limits;
    throw InputError(settings.find(limits.nodes ? "nodes" : "depth")->label() +
                     " cannot be enforced on a stranger's bot, so a contest also needs a time "
                     "limit: tc or movetime");
}

}  // namespace

std::vector<Key> contest_keys() {
    std::vector<Key> shared = join_keys(tournament_keys, playing_keys());
    std::erase_if(shared, [](const Key& key) { return key.name == "format"; });
    return join_keys(own_keys, shared, admission_keys);
}

Settings read_contest_settings(const std::string& path, const Settings& flags) {
    Settings file = read_toml(path);
    file.allow_only(contest_keys(), {"bot", "limits"});
    Settings given = flags;
    if (flags.flag("watch")) turn_to_standing_ladder(path, file, given);
    if (const auto format = given.choice<Format>("format")) {
        if (flags.flag("watch") || !needs_house_games(*format)) file.remove("house-pairs");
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

Plan read_contest_plan(const Settings& settings) {
    const std::string submissions = read_submissions_folder(settings);
    const auto format = settings.choice<Format>("format");
    if (format == Format::sprt || format == Format::tune) {
        throw InputError(settings.find("format")->label() +
                         " must be round-robin, gauntlet, swiss, knockout or ladder in a contest");
    }
    Plan plan = read_plan(settings, Format::round_robin);
    if (plan.format == Format::gauntlet && plan.entrants.empty()) {
        throw InputError(settings.find("format")->label() +
                         " gauntlet is played against the house bots, and there is no [[bot]]");
    }
    plan.contest = ContestRoll{.submissions = submissions,
                               .house_pairs = read_house_pairs(settings, plan),
                               .limits = read_entries_limits(settings),
                               .standing = settings.flag("watch")};
    return plan;
}

std::vector<Submission> read_submissions(const Plan& plan) {
    const std::string& folder = plan.contest->submissions;
    std::vector<Submission> submissions = list_submissions(folder);
    if (submissions.empty() && !plan.contest->standing) {
        throw InputError(folder + " holds no submissions");
    }
    if (submissions.size() + plan.entrants.size() > most_bots) {
        throw InputError(fmt::format("{} holds {} submissions, and a run takes {} bots in all",
                                     folder, submissions.size(), most_bots));
    }
    return submissions;
}

void fit_format_to_field(const Settings& settings, Plan& plan) {
    read_format_settings(settings, plan);
    if (plan.entrants.size() > 1 || plan.contest->standing) return;
    // Nothing is played, and unlike a bracket this has room for those whose appeals succeed.
    plan.format = Format::round_robin;
    plan.rounds = plan.batch = 0;
    plan.contest->house_pairs = 0;
}

}  // namespace sungka::arena
