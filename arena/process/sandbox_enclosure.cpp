#include "arena/process/sandbox_enclosure.hpp"

#include <sched.h>
#include <sys/mount.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include <cerrno>
#include <csignal>

#include <fmt/core.h>

#include "arena/process/call_filter.hpp"

namespace sungka::arena {
namespace {

constexpr uid_t nobody = 65534;

/// Bubblewrap's own: one outside the namespaces, and their first.
constexpr int wrapping_processes = 2;

bool stage(const std::vector<Lent>& files) {
    if (::unshare(CLONE_NEWNS) != 0 || ::mount("", "/", "", MS_REC | MS_PRIVATE, nullptr) != 0 ||
        ::mount("stage", staging_folder, "tmpfs", 0, "mode=755") != 0) {
        return false;
    }
    for (const Lent& file : files) {
        const char* const place = file.staged.c_str();
        if ((file.is_folder ? ::mkdir(place, 0755) : ::mknod(place, S_IFREG | 0644, 0)) != 0 ||
            ::mount(file.path.c_str(), place, "", MS_BIND | MS_REC, nullptr) != 0) {
            return false;
        }
    }
    return true;
}

/// By raw calls: libc's would try to signal threads that did not come through the fork.
bool become_nobody() {
    // Only their owner can open the pipes again, as /dev/stdin and /dev/stderr.
    for (int stream = 0; stream < 3; ++stream) {
        if (::fchown(stream, nobody, nobody) != 0) return false;
    }
    return ::syscall(SYS_setgroups, 0, nullptr) == 0 &&
           ::syscall(SYS_setresgid, nobody, nobody, nobody) == 0 &&
           ::syscall(SYS_setresuid, nobody, nobody, nobody) == 0;
}

}  // namespace

SandboxEnclosure::SandboxEnclosure(const Keeper& keeper, const CgroupTree& tree,
                                   const std::string& name, const Job& job,
                                   std::optional<std::vector<Lent>> to_stage)
    : PlainEnclosure(keeper),
      keeper_(keeper),
      cgroup_(tree, name, job.memory_mb, job.processes + wrapping_processes),
      memory_mb_(job.memory_mb),
      to_stage_(std::move(to_stage)) {}

int SandboxEnclosure::enter() noexcept {
    // A session of its own is also a group of its own, and has no terminal to type into.
    if (::setsid() < 0) return errno;
    keeper_.watch(::getpid());
    if (const int error = cgroup_.join()) return error;
    const rlimit none{0, 0};
    if (::setrlimit(RLIMIT_CORE, &none) != 0) return errno;
    if (to_stage_ && !(stage(*to_stage_) && become_nobody())) return errno;
    return install_call_filter();
}

Duration SandboxEnclosure::cpu_time() {
    const auto time = cgroup_.cpu_time();
    return time ? *time : PlainEnclosure::cpu_time();
}

std::optional<std::string> SandboxEnclosure::limit_passed() {
    if (!cgroup_.ran_out_of_memory()) return std::nullopt;
    return fmt::format("passed its memory limit of {} MB", memory_mb_);
}

int SandboxEnclosure::status_of_program(int status) const {
    // Like a shell, bubblewrap exits with 128 + N when its program dies by signal N.
    const int signal = WIFEXITED(status) ? WEXITSTATUS(status) - 128 : 0;
    return signal > 0 && signal <= SIGSYS ? W_EXITCODE(0, signal) : status;
}

void SandboxEnclosure::kill_all() noexcept {
    cgroup_.kill();
    PlainEnclosure::kill_all();
}

}  // namespace sungka::arena
