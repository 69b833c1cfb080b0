#include "arena/contest/hosted/hosting_options.hpp"

#include <algorithm>
#include <filesystem>

#include "arena/base/display.hpp"
#include "arena/base/files.hpp"
#include "arena/contest/contest_options.hpp"
#include "arena/options/common_options.hpp"
#include "arena/options/toml_file.hpp"
#include "arena/player/bot_options.hpp"

namespace sungka::arena {
namespace {

constexpr OptionSpec quota_keys[] = {
    {"versions-a-day"}, {"practice-an-hour"}, {"upload-mb"}, {"storage-mb"}};
constexpr OptionSpec milestone_keys[] = {{"name"}, {"opponent"}, {"score"}, {"pairs"}};

constexpr int most_in_quota = 10'000;
constexpr int uploads_in_default_storage = 8;

Quota read_quota(const Settings& settings, int submission_mb) {
    const auto tables = settings.tables_named("quota");
    const Settings table = tables.empty() ? Settings{} : *tables[0];
    table.allow_only(quota_keys);
    Quota quota;
    quota.versions_a_day =
        table.number("versions-a-day", 1, most_in_quota).value_or(quota.versions_a_day);
    quota.practice_an_hour =
        table.number("practice-an-hour", 0, most_in_quota).value_or(quota.practice_an_hour);
    quota.upload_mb = table.number("upload-mb", 1, 1024).value_or(submission_mb);
    quota.storage_mb = table.number("storage-mb", 1, 1 << 20)
                           .value_or(uploads_in_default_storage * quota.upload_mb);
    return quota;
}

Milestone read_milestone(const Settings& table, const Plan& plan) {
    table.allow_only(milestone_keys);
    for (const std::string_view key : {"name", "opponent", "score"}) {
        if (trim(table.text(key).value_or("")).empty())
            throw InputError(table.place + ": a milestone needs the key " + quote(key));
    }
    const auto house_bot = [&](const std::string& name) {
        return bot_named(name, entrant_names(plan.entrants));
    };
    return {.name = printable(trim(*table.text("name"))),
            .opponent = *table.text("opponent"),
            .opponents_bot = *table.parsed("opponent", house_bot),
            .score = *table.real("score", 0.001, 1),
            .pairs = table.number("pairs", 1, most_in_quota).value_or(20)};
}

}  // namespace

HostingSettings read_hosting_settings(const std::string& file, const Settings& settings) {
    HostingSettings hosting{.plan = read_contest_plan(settings, ""),
                            .contest = read_contest_options(settings)};
    // A cache would keep builds outside the teams' limits on storage.
    if (!settings.has("build-cache")) hosting.contest.admission.build.cache.clear();
    std::string& folder = hosting.contest.run.folder;
    if (folder.empty()) folder = "runs/" + std::filesystem::path(file).stem().native() + "-server";
    folder = absolute_path(folder);
    hosting.plan.contest->submissions = folder + "/uploads";
    hosting.plan.contest->keeps_logs = true;
    if (const auto submissions = settings.path("submissions")) {
        // It is read once, so it may be gone at a later start.
        hosting.submissions =
            path_exists(Store::path_in(folder)) ? *submissions : read_submissions_folder(settings);
    }

    hosting.roster = settings.path("roster");
    hosting.roster_encoding = settings.text("roster-encoding").value_or("UTF-8");
    hosting.welcome = settings.path("welcome");
    hosting.deadline = settings.parsed("deadline", parse_moment);
    if (const Setting* standings = settings.find("standings")) {
        hosting.members_only =
            choice_index(standings->label(), standings->text(), names("public", "members")) == 1;
    }
    hosting.analysis = settings.flag("analysis");
    hosting.ladder_pairs = settings.number("ladder-pairs", 1, most_pairs).value_or(50);
    hosting.quota = read_quota(settings, hosting.contest.admission.size.size_mb);
    for (const Settings* table : settings.tables_named("milestone")) {
        Milestone milestone = read_milestone(*table, hosting.plan);
        if (std::ranges::count(hosting.milestones, milestone.name, &Milestone::name) > 0) {
            throw InputError(table->place + ": another milestone is named " +
                             quote(milestone.name));
        }
        hosting.milestones.push_back(std::move(milestone));
    }

    hosting.contest.hidden = {folder, absolute_path(file)};
    for (const std::string& path : {hosting.roster.value_or(""), hosting.submissions}) {
        if (!path.empty()) hosting.contest.hidden.push_back(absolute_path(path));
    }
    return hosting;
}

std::string settings_for_check(const HostingSettings& settings) {
    const Plan& plan = settings.plan;
    const AdmissionSettings& admission = settings.contest.admission;
    TomlWriter toml;
    toml.add_comment("Check a bot as this contest does: sungka check --contest contest.toml mybot");
    toml.add("rules", plan.rules.full_form());
    write_limits(toml, plan.contest->limits);
    write_timing(toml, plan.timing);
    toml.add("submission-mb", admission.size.size_mb);
    toml.add("build-timeout", std::chrono::duration<double>(admission.build.timeout).count());
    toml.add("build-memory-mb", admission.build.memory_mb);
    toml.begin_table("[limits]");
    toml.add("memory-mb", plan.sandbox->memory_mb);
    toml.add("processes", plan.sandbox->processes);
    return toml.text();
}

}  // namespace sungka::arena
