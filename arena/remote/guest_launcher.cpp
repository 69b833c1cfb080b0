#include "arena/remote/guest_launcher.hpp"

#include <filesystem>

#include <fmt/core.h>

#include "arena/base/files.hpp"
#include "arena/process/sandbox_launcher.hpp"

namespace sungka::arena {

std::string objection_to(const Announcement& run, const WorkerSettings& worker) {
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
        return fmt::format("this worker has --accept-missing {}, and the run has not",
                           name_of(protection));
    }
    return "";
}

GuestLauncher::GuestLauncher(Launcher& host, std::optional<SandboxSettings> runs_limits)
    : host_(host), runs_limits_(std::move(runs_limits)) {}

std::unique_ptr<Channel> GuestLauncher::launch(const Program& program) {
    if (!runs_limits_) return host_.launch(program);
    return dynamic_cast<SandboxLauncher&>(host_).start(
        {program, runs_limits_->memory_mb, runs_limits_->processes});
}

std::string GuestLauncher::find_interpreter(const std::string& arenas_path) const {
    const auto* sandbox = dynamic_cast<const SandboxLauncher*>(&host_);
    if (is_regular_file(arenas_path) &&
        (sandbox == nullptr || sandbox->view().shows(arenas_path))) {
        return arenas_path;
    }
    const std::string name = std::filesystem::path(arenas_path).filename();
    std::string path = sandbox != nullptr ? sandbox->view().find_program(name)
                                          : SandboxView({}, {}).find_program(name);
    if (path.empty()) throw InputError("this machine has no " + quote(name));
    return path;
}

}  // namespace sungka::arena
