#include "arena/sandbox/protection_checks.hpp"

#include <fcntl.h>
#include <sys/file.h>

#include <filesystem>
#include <thread>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <netinet/in.h>

#include "arena/base/errors.hpp"
#include "arena/base/files.hpp"
#include "arena/base/log.hpp"
#include "arena/base/temporary_folder.hpp"
#include "arena/process/completion.hpp"
#include "arena/sandbox/sandbox_advice.hpp"

namespace sungka::arena {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

/// Only a trial that fails waits this long.
constexpr auto trial_timeout = 20s;

/// Each script works on files, ports and processes that its trial made, and ends by itself.
class Trials {
public:
    explicit Trials(SandboxLauncher& launcher) : launcher_(launcher) {
        make_folders(own_);
        write_file(own_ + "/file", "");
        write_file(folder_.path() + "/other", "");
        // Give all permissions, so that only the sandbox can stop the scripts, and not a file's
        // mode.
        for (const std::string& path : {own_, own_ + "/file"})
            fs::permissions(path, fs::perms::all);
    }

    bool network() {
        const Descriptor listener(::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
        sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
        socklen_t size = sizeof address;
        auto* const general = reinterpret_cast<sockaddr*>(&address);
        if (::bind(listener.get(), general, size) != 0 || ::listen(listener.get(), 1) != 0 ||
            ::getsockname(listener.get(), general, &size) != 0) {
            throw MachineError("cannot listen on the loopback interface to try the sandbox");
        }
        return passes(fmt::format("(: <>/dev/tcp/127.0.0.1/{}) 2>&1 | grep -q refused",
                                  ntohs(address.sin_port)));
    }

    bool files() {
        return passes(
            "[ -r file ] && [ ! -e ../other ] && ! touch file && ! touch new && [ ! -w / ] && "
            "[ ! -w /usr ] && [ ! -w /dev ] && [ -w /tmp ]");
    }

    /// The script may have only the variables that the sandbox and the shells set.
    bool environment() {
        std::string allowed = "PWD|OLDPWD|SHLVL|_";
        for (const std::string& variable : launcher_.view().environment({})) {
            allowed += '|' + variable.substr(0, variable.find('='));
        }
        return passes(
            fmt::format("! grep -qsvzE '^({})=' /proc/$$/environ /proc/$PPID/environ && "
                        "[ \"$(readlink /proc/self/ns/pid)\" != '{}' ]",
                        allowed, fs::read_symlink("/proc/self/ns/pid").native()));
    }

    bool privileges() {
        return passes(
            "[ ! -O /usr ] && grep -q '^CapEff:.0*$' /proc/self/status && "
            "hash unshare taskset && ! unshare --user true && ! taskset -c 0-1023 true");
    }

    bool memory() { return run("dd if=/dev/zero of=/dev/null bs=64M count=1").passed_limit; }

    bool processes() {
        // Unlike bash, timeout gives up at once if it cannot fork. Each one waits for the next.
        return passes("timeout 9 true && ! $(printf 'timeout 9 %.0s' {1..24}) true");
    }

    bool freeze() {
        // On a busy machine a pause alone could look like a freeze.
        if (launcher_.cgroups().unified().empty()) return false;
        const auto channel =
            start("setsid -w bash -c 'for _ in {1..300}; do echo; sleep .002; done'");
        if (!outputs_within(*channel, trial_timeout)) return false;
        channel->freeze();
        while (outputs_within(*channel, 50ms)) continue;
        channel->thaw();
        return outputs_within(*channel, trial_timeout);
    }

    bool cleanup() {
        // `sleep` leaves the session, and holds the lock until it dies.
        if (!passes("exec 9<file && flock 9 && setsid -f sleep 3 >/dev/null 2>&1")) return false;
        const Descriptor file = open_file(own_ + "/file", O_RDONLY);
        for (auto waited = 0ms; waited < 2s; waited += 2ms) {
            if (::flock(file.get(), LOCK_EX | LOCK_NB) == 0) return true;
            std::this_thread::sleep_for(2ms);
        }
        return false;
    }

private:
    std::unique_ptr<Channel> start(const std::string& script) {
        return launcher_.start({.program = {{"bash", "--norc", "-c", script}, own_, {{own_}}},
                                .memory_mb = 32,
                                .processes = 12});
    }

    Completion run(const std::string& script) {
        return run_to_end(*start(script), trial_timeout, mebibyte);
    }

    bool passes(const std::string& test) { return run(test + " && echo held").output == "held\n"; }

    static bool outputs_within(Channel& channel, Duration time) {
        for (const Instant deadline = channel.now() + time; channel.now() < deadline;) {
            const Arrival arrival = channel.receive(10ms);
            if (!arrival.output.empty() || arrival.ended) return !arrival.output.empty();
        }
        return false;
    }

    SandboxLauncher& launcher_;
    TemporaryFolder folder_;
    std::string own_ = folder_.path() + "/own";
};

struct Trial {
    Protection protection;
    bool (Trials::*holds)();
    bool needs_cgroup;
    std::string_view promise;
};

constexpr Trial trials[] = {
    {Protection::network, &Trials::network, false, "a bot has no network"},
    {Protection::files, &Trials::files, false,
     "it sees only its own files and the system's, read-only"},
    {Protection::environment, &Trials::environment, false,
     "it sees neither the host's environment nor other processes"},
    {Protection::privileges, &Trials::privileges, false,
     "it is not root, gains no rights, and stays on its cores"},
    {Protection::memory, &Trials::memory, true, "its memory is limited"},
    {Protection::processes, &Trials::processes, true, "its processes and threads are limited"},
    {Protection::freeze, &Trials::freeze, true, "it is frozen while it is not being asked"},
    {Protection::cleanup, &Trials::cleanup, false, "it leaves no process behind"},
};

std::string fix_for(const Trial& trial, const SandboxLauncher& launcher) {
    if (trial.needs_cgroup) return advice_on_cgroups();
    const std::string& root_obstacle = launcher.root().obstacle();
    if (!launcher.isolation_failure().empty()) {
        return advice_on_namespaces(launcher.isolation_failure(), root_obstacle);
    }
    if (trial.protection == Protection::privileges && !root_obstacle.empty()) {
        return advice_on_root(root_obstacle);
    }
    return "its test failed. The test needs bash, coreutils, grep and util-linux";
}

}  // namespace

std::vector<ProtectionResult> try_protections(SandboxLauncher& launcher) {
    Trials scripts(launcher);
    std::vector<ProtectionResult> results;
    for (const Trial& trial : trials) {
        const bool holds = (scripts.*trial.holds)();
        results.push_back(
            {trial.protection, trial.promise, holds, holds ? "" : fix_for(trial, launcher)});
    }
    return results;
}

void require_protections(SandboxLauncher& launcher) {
    std::vector<std::string_view> missing;
    bool accepted = true;
    for (const ProtectionResult& result : try_protections(launcher)) {
        if (result.holds) continue;
        missing.push_back(name_of(result.protection));
        accepted = accepted && launcher.settings().accepted_missing.contains(result.protection);
    }
    if (missing.empty()) return;
    const std::string lack =
        fmt::format("the sandbox lacks these protections here: {}", fmt::join(missing, ", "));
    if (accepted) return log::warn(lack + ". Going on without them");
    throw InputError(
        fmt::format("{}. \"sungka doctor\" tells how to get them. A new run or worker can do "
                    "without: --accept-missing {}",
                    lack, fmt::join(missing, ",")));
}

}  // namespace sungka::arena
