#include "arena/sandbox/sandbox_launcher.hpp"

#include <sys/prctl.h>

#include "arena/base/errors.hpp"
#include "arena/process/child_process.hpp"
#include "arena/process/watched_enclosure.hpp"
#include "arena/sandbox/sandbox_enclosure.hpp"
#include "arena/sandbox/system_files.hpp"

namespace sungka::arena {
namespace {

using namespace std::chrono_literals;

constexpr auto longest_set_up = 60s;

/// Runs first in the sandbox. It prints a line to show that it is ready and waits for a reply, so
/// the program's output cannot be mistaken for that line.
constexpr const char* ready_script = R"(echo && read -r _ && exec "$@")";

void await_ready(Channel& channel) {
    std::string errors;
    for (const Instant deadline = channel.now() + longest_set_up; channel.now() < deadline;) {
        const Arrival arrival = channel.receive(20ms);
        if (!arrival.output.empty()) return;
        errors += arrival.error_output;
        if (arrival.ended) break;
    }
    const Ending ending = channel.end();
    errors += ending.error_output;
    throw MachineError("the sandbox did not start: " +
                       (errors.empty() ? "it " + ending.description : std::string(trim(errors))));
}

}  // namespace

SandboxLauncher::SandboxLauncher(const SandboxSettings& settings, std::vector<std::string> hidden)
    : settings_(settings),
      view_(settings.shown, std::move(hidden)),
      bubblewrap_(view_.find_bubblewrap()) {
    require_usual_stack();
    if (bubblewrap_.empty()) {
        isolation_failure_ = "bubblewrap is not installed";
        return;
    }
    // Bubblewrap orphans its inner process, and a container's process 1 may never reap that.
    ::prctl(PR_SET_CHILD_SUBREAPER, 1);
    try {
        SandboxLauncher::launch({.command = {"/bin/sh"}, .dir = "/"});
    } catch (const MachineError& error) {
        isolation_failure_ = error.what();
    }
}

std::unique_ptr<Channel> SandboxLauncher::launch_watched(const Program& program,
                                                         const std::shared_ptr<FileWatch>& watch) {
    return start({program, settings_.memory_mb, settings_.processes, 0, watch});
}

std::unique_ptr<Channel> SandboxLauncher::start(const Job& job) {
    // Bubblewrap's own --clearenv would leave our environment to be read in /proc/1/environ.
    Inheritance inheritance{view_.environment(job)};
    const SystemFiles system_files;
    std::vector<std::string> command;
    const auto add = [&](const std::vector<std::string>& words) {
        command.insert(command.end(), words.begin(), words.end());
    };

    const bool isolated = isolation_failure_.empty();
    std::optional<std::vector<BindMount>> to_stage;
    if (isolated) {
        const bool as_root = root_.is_possible();
        Isolation isolation = view_.isolation(job, as_root);
        inheritance.descriptors = system_files.descriptors();
        add({isolation.staged_path(bubblewrap_)});
        add(system_files.arguments());
        add(isolation.arguments);
        add(isolation.prologue);
        if (as_root) to_stage = std::move(isolation.bound);
    }
    add({"/bin/sh", "-c", ready_script, "sandbox"});
    add(job.program.command);

    if (job.watch) job.watch->paused = true;
    std::unique_ptr<Channel> channel;
    try {
        channel = std::make_unique<ChildProcess>(
            command, isolated ? "/" : job.program.dir,
            with_file_watch(std::make_unique<SandboxEnclosure>(
                                cgroups_.launcher().keeper(), cgroups_.tree(), root_,
                                cgroups_.new_name(), job, isolated, std::move(to_stage)),
                            job.watch),
            inheritance);
    } catch (const InputError& error) {
        throw MachineError(std::string("the sandbox did not start: ") + error.what());
    }
    await_ready(*channel);
    if (job.watch) job.watch->paused = false;
    channel->send("\n");
    return channel;
}

}  // namespace sungka::arena
