#include "arena/sandbox/root_drop.hpp"

#include <fcntl.h>
#include <linux/capability.h>
#include <sched.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include <csignal>
#include <cstring>
#include <fstream>

#include <fmt/core.h>

#include "arena/base/errors.hpp"
#include "arena/process/cgroup_tree.hpp"
#include "arena/process/pipe.hpp"

namespace sungka::arena {
namespace {

constexpr uid_t nobody = 65534;

bool has_capability(int capability) {
    __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
    __user_cap_data_struct sets[_LINUX_CAPABILITY_U32S_3]{};
    ::syscall(SYS_capget, &header, sets);
    return (sets[CAP_TO_INDEX(capability)].effective & CAP_TO_MASK(capability)) != 0;
}

/// The user or group ids that exist in our user namespace.
struct IdRanges {
    std::string identity_map;  ///< each id to itself, in the form of user_namespaces(7)
    bool has_nobody = false;
};

IdRanges read_ids(const std::string& map_name) {
    IdRanges ids;
    std::ifstream map("/proc/self/" + map_name);
    for (std::uint64_t first = 0, outside = 0, count = 0; map >> first >> outside >> count;) {
        ids.identity_map += fmt::format("{0} {0} {1}\n", first, count);
        ids.has_nobody = ids.has_nobody || (first <= nobody && nobody < first + count);
    }
    return ids;
}

/// Makes a user namespace that maps every id to itself. On failure the result is closed and `errno`
/// is set. Only a process outside the namespace may write such maps, so a child holds it open while
/// we write them.
Descriptor make_user_namespace(const IdRanges& users, const IdRanges& groups) {
    Pipe made = make_pipe();
    Pipe done = make_pipe();
    int error = 0;
    const pid_t holder = ::fork();
    if (holder < 0) throw_system_error("cannot start a process", errno);
    if (holder == 0) {
        done.write_end.close();
        error = ::unshare(CLONE_NEWUSER) == 0 ? 0 : errno;
        ::_exit(::write(made.write_end.get(), &error, sizeof error) < 0 ||
                ::read(done.read_end.get(), &error, 1) < 0);
    }
    made.write_end.close();
    const std::string folder = fmt::format("/proc/{}/", holder);
    Descriptor user_namespace;
    if (::read(made.read_end.get(), &error, sizeof error) == sizeof error && error == 0) {
        if (write_control(folder + "uid_map", users.identity_map) &&
            write_control(folder + "gid_map", groups.identity_map)) {
            user_namespace = Descriptor(::open((folder + "ns/user").c_str(), O_RDONLY | O_CLOEXEC));
        }
        error = errno;
    }
    // Closing the pipe is not enough: a child that another thread has forked may hold it open.
    ::kill(holder, SIGKILL);
    ::waitpid(holder, nullptr, 0);
    errno = error;
    return user_namespace;
}

}  // namespace

RootDrop::RootDrop() {
    if (::geteuid() != 0) return;
    const IdRanges users = read_ids("uid_map");
    const IdRanges groups = read_ids("gid_map");
    if (!has_capability(CAP_SETUID) || !has_capability(CAP_SETGID)) {
        obstacle_ = "root lacks CAP_SETUID or CAP_SETGID here";
    } else if (!users.has_nobody || !groups.has_nobody) {
        obstacle_ = "this user namespace has no user nobody";
    } else if (!has_capability(CAP_SYS_ADMIN) || !has_capability(CAP_CHOWN)) {
        user_namespace_ = make_user_namespace(users, groups);
        if (!user_namespace_.is_open()) {
            obstacle_ = fmt::format(
                "root lacks CAP_SYS_ADMIN here, and cannot set up a user namespace instead: {}",
                std::strerror(errno));
        }
    }
    is_possible_ = obstacle_.empty();
}

bool RootDrop::enter_mount_namespace() const noexcept {
    if (user_namespace_.is_open() && ::setns(user_namespace_.get(), CLONE_NEWUSER) != 0) {
        return false;
    }
    return ::unshare(CLONE_NEWNS) == 0;
}

// Uses raw system calls: libc's wrappers would signal threads that do not exist after the fork.
bool RootDrop::become_nobody() noexcept {
    // Give the pipes to `nobody`: only their owner can reopen them as /dev/stdin and /dev/stderr.
    for (int stream = 0; stream < 3; ++stream) {
        if (::fchown(stream, nobody, nobody) != 0) return false;
    }
    return ::syscall(SYS_setgroups, 0, nullptr) == 0 &&
           ::syscall(SYS_setresgid, nobody, nobody, nobody) == 0 &&
           ::syscall(SYS_setresuid, nobody, nobody, nobody) == 0;
}

}  // namespace sungka::arena
