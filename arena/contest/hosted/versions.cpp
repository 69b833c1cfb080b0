#include "arena/contest/hosted/versions.hpp"

#include <algorithm>
#include <filesystem>

#include <fmt/core.h>

#include "arena/base/digest.hpp"
#include "arena/base/durable.hpp"
#include "arena/contest/enrollment.hpp"
#include "arena/contest/hosted/people.hpp"
#include "arena/store/moved_files.hpp"

namespace sungka::arena {
namespace {

void hide_paths(const Hosting& hosting, Admission& admission) {
    for (Finding& finding : admission.findings) {
        for (std::string* text : {&finding.problem, &finding.fix})
            *text = hosting.without_paths(*text);
        for (std::string& line : finding.exchange) line = hosting.without_paths(line);
    }
    admission.entry.rejection = hosting.without_paths(admission.entry.rejection);
}

const Version* version_with(const TeamState& state, const std::string& program_key) {
    const auto found = std::ranges::find(state.versions, program_key, &Version::program_key);
    return found == state.versions.end() ? nullptr : &*found;
}

bool has_program(const Hosting& hosting, const Version* version) {
    if (version == nullptr) return false;
    Program program = hosting.store.entrant(version->bot).program;
    follow_built(program, hosting.built_folder);
    return is_within(program.dir, hosting.built_folder) && path_exists(program.dir);
}

/// Returns the program's size.
std::int64_t keep_program(const Hosting& hosting, Program& program) {
    namespace fs = std::filesystem;
    const std::string kept = hosting.built_folder / fs::path(program.dir).filename();
    std::error_code error;  // another team may have the same program
    fs::rename(program.dir, kept, error);
    if (!path_exists(kept)) throw MachineError("cannot make " + kept + ": " + error.message());
    sync_tree(kept);
    follow_built(program, hosting.built_folder);
    std::int64_t bytes = 0;
    for (const std::string& file : files_below(kept))
        bytes += static_cast<std::int64_t>(fs::file_size(file));
    return bytes;
}

int put_version(Hosting& hosting, const TeamState& state, const Upload& upload,
                const Admission& admission, std::int64_t bytes) {
    const Version* known = version_with(state, admission.program_key);
    const Version version = known != nullptr ? *known
                                             : Version{hosting.store.bot_count(), upload.team,
                                                       static_cast<int>(state.versions.size()) + 1,
                                                       admission.program_key, bytes};
    ContestEntry entry = admission.entry;
    entry.id = fmt::format("{} #{}", state.team.name, upload.id);
    hosting.store.put(version, entrant_for(hosting.plan, entry, *admission.entrant), entry);
    return version.bot;
}

void take_alias(Hosting& hosting, const TeamState& state, const Upload& upload,
                const std::string& alias) {
    const auto is_newer_pass = [&](const Upload& other) {
        return other.id > upload.id && other.bot;
    };
    if (alias.empty() || state.team.alias_is_hosts ||
        std::ranges::any_of(state.uploads, is_newer_pass))
        return;
    Team team = state.team;
    team.alias = free_alias(hosting, alias, team.id);
    hosting.store.put(team);
}

}  // namespace

void record_verdict(Hosting& hosting, int team, std::int64_t upload_id, Admission admission) {
    hide_paths(hosting, admission);
    const bool is_new =
        admission.entrant &&
        !has_program(hosting, version_with(*hosting.teams.at(team), admission.program_key));
    const std::int64_t bytes = is_new ? keep_program(hosting, admission.entrant->program) : 0;

    const auto locked = hosting.store.lock();
    hosting.teams.change(team, [&](const TeamState& state) {
        Upload upload = *state.upload(upload_id);
        if (upload.verdict != Verdict::none) return;  // the host has rejected it meanwhile
        const ContestEntry& entry = admission.entry;
        upload.verdict = admission.entrant ? Verdict::passed : Verdict::rejected;
        upload.rejection = entry.rejection;
        upload.language = entry.language;
        upload.source_key = entry.source_key;
        upload.starter = entry.starter;
        if (admission.entrant) {
            upload.bot = is_new ? put_version(hosting, state, upload, admission, bytes)
                                : version_with(state, admission.program_key)->bot;
            take_alias(hosting, state, upload, entry.alias);
        }
        hosting.store.put(upload);
        hosting.store.put_report(upload_id, {findings_json(admission.findings).text(), entry});
    });
    release_versions(hosting, team);
}

void release_versions(Hosting& hosting, int team) {
    const auto locked = hosting.store.lock();
    const Moment now = moment_now();
    while (const auto bot = hosting.teams.at(team)->version_to_release(hosting.settings, now)) {
        hosting.teams.change(team, [&](const TeamState&) { hosting.store.release(*bot, now); });
    }
}

}  // namespace sungka::arena
