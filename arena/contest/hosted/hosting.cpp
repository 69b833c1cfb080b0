#include "arena/contest/hosted/hosting.hpp"

#include <algorithm>
#include <filesystem>

#include <fmt/core.h>

#include "arena/base/durable.hpp"
#include "arena/base/log.hpp"
#include "arena/contest/hosted/hosted_plan.hpp"
#include "arena/contest/house_copies.hpp"
#include "arena/process/file_check.hpp"
#include "arena/sandbox/make_launcher.hpp"
#include "arena/sandbox/sandbox_launcher.hpp"
#include "arena/store/moved_files.hpp"

namespace sungka::arena {
namespace {

namespace fs = std::filesystem;

/// The name of a built program's folder is this many hexadecimal digits.
constexpr std::size_t built_name_length = 20;

RunFolder lock_hosted_folder(const std::string& path) {
    if (path_exists(Store::path_in(path))) return RunFolder::of_existing_run(path);
    for (const std::string_view name :
         names(Hosting::links_name, "uploads", RunFolder::built_name, "finals", "scratch")) {
        if (path_exists(fs::path(path) / name)) {
            throw InputError(
                fmt::format("a contest would overwrite {}/{}. Choose another --out", path, name));
        }
    }
    return RunFolder::for_new_run(path, "server");
}

std::unique_ptr<SandboxLauncher> sandbox_for(const HostingSettings& settings) {
    auto sandbox =
        make_sandbox(settings.plan, settings.contest.run.folder, settings.contest.hidden);
    if (sandbox->confines()) return sandbox;
    throw InputError(
        "bots could read every link and reach the server, since the sandbox cannot isolate them "
        "here: " +
        sandbox->isolation_failure() + ". See: sungka doctor");
}

/// Returns the folder's path.
const std::string& with_run_file(const RunFolder& folder, const HostingSettings& settings,
                                 Launcher& launcher) {
    if (!path_exists(Store::path_in(folder.path())))
        Store::create(folder.path(), new_hosted_plan(settings, folder, launcher));
    return folder.path();
}

Plan updated_plan(ContestStore& store, const HostingSettings& settings, const RunFolder& folder) {
    Plan plan = continued_hosted_plan(store.plan(), settings, folder);
    store.replace_plan(plan);
    return plan;
}

std::string emptied_folder(const std::string& path) {
    fs::remove_all(path);
    return make_private_folder(path);
}

}  // namespace

Hosting::Hosting(HostingSettings own_settings, std::string address)
    : settings(std::move(own_settings)),
      url(std::move(address)),
      folder(lock_hosted_folder(settings.contest.run.folder)),
      sandbox(sandbox_for(settings)),
      store(with_run_file(folder, settings, *sandbox)),
      plan(updated_plan(store, settings, folder)),
      teams(store, settings),
      workload(plan.timing.clock == ClockKind::wall, settings.contest.run.nats.has_value()),
      uploads_folder(make_private_folder(folder.file("uploads"))),
      built_folder(make_private_folder(folder.file(RunFolder::built_name))),
      finals_folder(make_private_folder(folder.file("finals"))),
      scratch_folder(emptied_folder(folder.file("scratch"))),
      file_check_(std::make_unique<FileCheck>()) {
    folder.make_private();
    sync_path(folder.path());
}

Hosting::~Hosting() = default;

TeamPointer Hosting::team_of(int bot) const {
    if (is_house_bot(bot)) return nullptr;
    const auto locked = store.lock();
    return teams.at(store.version(bot).value().team);
}

Entrant Hosting::entrant_of(int bot) {
    Entrant entrant = store.entrant(bot);
    Program& program = entrant.program;
    follow_built(program, built_folder);
    const bool is_here = is_within(program.dir, built_folder);
    if (is_here) open_to_sandbox(program.dir);  // a backup may have lost its modes
    const std::string change =
        is_here ? file_check_->change_in(program) : program.dir + " has gone";
    if (change.empty()) return entrant;

    if (is_here) fs::remove_all(program.dir);
    teams.change(team_of(bot)->team.id, [&](const TeamState& state) {
        for (Upload upload : state.uploads) {
            if (upload.bot != bot) continue;
            upload.verdict = Verdict::none;
            upload.bot.reset();
            store.put(upload);
        }
    });
    throw MachineError(fmt::format("{}, so {} is built again", change, entrant.name));
}

std::string Hosting::without_paths(std::string_view text) const {
    std::string shown;
    for (std::size_t place = 0; (place = text.find(folder.path())) != std::string_view::npos;) {
        shown.append(text.substr(0, place)) += '.';
        text.remove_prefix(place + folder.path().size());
        // The program's folder is up to four levels down, as in finals/1/built/NAME.
        std::string_view rest = text;
        for (int level = 0; level < 4 && rest.starts_with('/'); ++level) {
            const std::size_t length =
                rest.substr(1).find_first_not_of("0123456789abcdefghijklmnopqrstuvwxyz");
            const std::string_view name = rest.substr(1, length);
            rest.remove_prefix(1 + name.size());
            if (name.size() != built_name_length) continue;
            text = rest;
            break;
        }
    }
    return shown.append(text);
}

void Hosting::note_act(const std::string& text) {
    store.add(ContestStore::Notes::acts, text);
    log::info(moment_text(moment_now()) + " The host " + text);
}

}  // namespace sungka::arena
