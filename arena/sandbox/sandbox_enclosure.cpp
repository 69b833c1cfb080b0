#include "arena/sandbox/sandbox_enclosure.hpp"

#include <fcntl.h>
#include <sys/mount.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>

#include <cerrno>
#include <csignal>

#include <fmt/core.h>

#include "arena/base/errors.hpp"
#include "arena/base/files.hpp"

namespace sungka::arena {
namespace {

/// Bubblewrap's own processes: one outside the namespaces, and process 1 inside them.
constexpr int wrapping_processes = 2;

/// Moving a process between cgroups waits for some milliseconds, about what this many freezes
/// waste.
constexpr int freezes_before_exemption = 500;

constexpr rlim_t usual_stack = 8 * mebibyte;

rlimit stack_limit() noexcept {
    rlimit limit{};
    ::getrlimit(RLIMIT_STACK, &limit);
    return limit;
}

bool stage(const std::vector<BindMount>& files) {
    if (::mount("", "/", "", MS_REC | MS_PRIVATE, nullptr) != 0 ||
        ::mount("stage", staging_folder, "tmpfs", 0, "mode=755") != 0) {
        return false;
    }
    for (const BindMount& file : files) {
        const char* const place = file.staged.c_str();
        if ((file.is_folder ? ::mkdir(place, 0755) : ::mknod(place, S_IFREG | 0644, 0)) != 0 ||
            ::mount(file.path.c_str(), place, "", MS_BIND | MS_REC, nullptr) != 0) {
            return false;
        }
    }
    return true;
}

/// Makes the kernel kill a bot first when memory runs out, so the arena survives to report it.
void offer_to_oom_killer() {
    const Descriptor score(::open("/proc/self/oom_score_adj", O_WRONLY | O_CLOEXEC));
    [[maybe_unused]] const ssize_t written = ::write(score.get(), "1000", 4);
}

}  // namespace

void require_usual_stack() {
    const rlimit now = stack_limit();
    const rlimit raised{now.rlim_cur, usual_stack};
    if (now.rlim_max >= usual_stack || ::setrlimit(RLIMIT_STACK, &raised) == 0) return;
    throw InputError(
        fmt::format("a sandboxed bot gets a stack of {} KiB, and the hard limit here is {} KiB "
                    "(ulimit -Hs). Start sungka from a shell with no such limit",
                    usual_stack / kibibyte, now.rlim_max / kibibyte));
}

SandboxEnclosure::SandboxEnclosure(const Keeper& keeper, const CgroupTree& tree,
                                   const RootDrop& root, const std::string& name, const Job& job,
                                   bool isolated, std::optional<std::vector<BindMount>> to_stage)
    : PlainEnclosure(keeper),
      keeper_(keeper),
      root_(root),
      cgroup_(tree, name, job.memory_mb, job.processes + wrapping_processes),
      memory_mb_(job.memory_mb),
      isolated_(isolated),
      to_stage_(std::move(to_stage)) {}

int SandboxEnclosure::enter() noexcept {
    // A new session is also a new process group, and has no terminal for the bot to write input to.
    if (::setsid() < 0) return errno;
    keeper_.watch(::getpid());
    if (const int error = cgroup_.join()) return error;
    const rlimit none{0, 0};
    const rlimit stack{usual_stack, stack_limit().rlim_max};
    if (::setrlimit(RLIMIT_CORE, &none) != 0 || ::setrlimit(RLIMIT_STACK, &stack) != 0)
        return errno;
    offer_to_oom_killer();
    if (to_stage_ &&
        !(root_.enter_mount_namespace() && stage(*to_stage_) && RootDrop::become_nobody())) {
        return errno;
    }
    return install_seccomp_filter(filter_);
}

Duration SandboxEnclosure::cpu_time() {
    const auto time = cgroup_.cpu_time();
    return time ? *time : PlainEnclosure::cpu_time();
}

void SandboxEnclosure::freeze() {
    cgroup_.set_frozen(true);
    // Each freeze and thaw wakes every process. Bubblewrap's outer one only waits, and the program
    // cannot reach it.
    if (++freezes_ == freezes_before_exemption && isolated_) cgroup_.exempt_from_freezing(leader());
}

std::optional<std::string> SandboxEnclosure::limit_passed() {
    if (cgroup_.oom_kill() != OomKill::own_limit) return std::nullopt;
    return fmt::format("passed its memory limit of {} MB", memory_mb_);
}

bool SandboxEnclosure::killed_by_machine(std::optional<int> status) {
    const std::optional<OomKill> kill = cgroup_.oom_kill();
    return kill ? kill == OomKill::machine : PlainEnclosure::killed_by_machine(status);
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
