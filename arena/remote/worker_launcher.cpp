#include "arena/remote/worker_launcher.hpp"

#include <filesystem>

#include <fmt/core.h>

#include "arena/base/files.hpp"
#include "arena/sandbox/sandbox_launcher.hpp"

namespace sungka::arena {

std::string refusal_reason(const Announcement& run, const WorkerSettings& worker) {
    if (run.version != wire_version) {
        return fmt::format("the arena speaks version {} of the messages, and this worker {}",
                           run.version, wire_version);
    }
    if (run.cores < 1 || run.cores > worker.cores) {
        return fmt::format("a game needs {} cores, and this worker has {}", run.cores,
                           worker.cores);
    }
    if (!run.sandbox) return "";
    if (!worker.sandbox) return "the run asks for the sandbox, and this worker has --no-sandbox";
    if (run.sandbox->memory_mb > worker.sandbox->memory_mb ||
        run.sandbox->processes > worker.sandbox->processes) {
        return fmt::format("the run needs a worker with --memory-mb {} --processes {}, or more",
                           run.sandbox->memory_mb, run.sandbox->processes);
    }
    for (const Protection protection : worker.sandbox->accepted_missing) {
        if (run.sandbox->accepted_missing.contains(protection)) continue;
        return fmt::format("this worker has --accept-missing {}, and the run does not",
                           name_of(protection));
    }
    return "";
}

std::string files_key(const Program& program) {
    std::string key = program.dir;
    for (const BotFile& file : program.files) {
        key += '\0' + file.path + '\0' + file.sha256 + std::string(name_of(file.use));
        if (file.writable) key += '+';
    }
    for (const std::string& home : program.homes) key += '\0' + home;
    return key;
}

WorkerLauncher::WorkerLauncher(Launcher& host, std::optional<SandboxSettings> runs_limits)
    : host_(host), runs_limits_(std::move(runs_limits)) {}

std::unique_ptr<Channel> WorkerLauncher::launch_watched(const Program& program,
                                                        const std::shared_ptr<FileWatch>& watch) {
    auto* sandbox = dynamic_cast<SandboxLauncher*>(&host_);
    if (sandbox == nullptr) return host_.launch_watched(program, watch);
    const SandboxSettings& limits = runs_limits_ ? *runs_limits_ : sandbox->settings();
    Job job{program, limits.memory_mb, limits.processes, 0, watch};
    {
        const std::scoped_lock lock(mutex_);
        const auto root = roots_.find(files_key(program));
        if (root != roots_.end()) job.source_root = root->second;
    }
    return sandbox->start(job);
}

bool WorkerLauncher::keep_paths(const Program& program, const std::string& root) {
    const auto* sandbox = dynamic_cast<const SandboxLauncher*>(&host_);
    if (sandbox == nullptr || !sandbox->confines() || !sandbox->view().can_keep_paths(program))
        return false;
    const std::scoped_lock lock(mutex_);
    roots_[files_key(program)] = root;
    return true;
}

void WorkerLauncher::forget_paths(const std::string& files_key) {
    const std::scoped_lock lock(mutex_);
    roots_.erase(files_key);
}

std::string WorkerLauncher::find_interpreter(const std::string& arenas_path) const {
    const auto* sandbox = dynamic_cast<const SandboxLauncher*>(&host_);
    if (sandbox == nullptr && is_regular_file(arenas_path)) return arenas_path;
    std::string path = sandbox != nullptr ? sandbox->view().find_interpreter(arenas_path)
                                          : SandboxView({}, {}).find_interpreter(arenas_path);
    if (path.empty()) {
        throw InputError("this machine has no " +
                         quote(std::filesystem::path(arenas_path).filename().string()));
    }
    return path;
}

}  // namespace sungka::arena
