#include "arena/process/spawn.hpp"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include <csignal>

#include <boost/asio/io_context.hpp>
// Boost.Process 1.81 needs the first two, and does not include them itself.
// clang-format off
#include <boost/optional.hpp>
#include <boost/type_traits.hpp>
#include <boost/process/v2/process.hpp>
// clang-format on

#include "arena/base/errors.hpp"
#include "arena/base/files.hpp"

namespace sungka::arena {
namespace {

namespace process = boost::process::v2;
using Starter = process::posix::default_launcher;
using Path = process::filesystem::path;
using Arguments = const char* const*;

/// A context that ignores `notify_fork`, in which Asio would allocate in the child. That hangs if
/// another thread held the allocator's lock, unless the allocator is fork-safe like libc's.
struct ForkIgnoringContext : boost::asio::io_context {
    static void notify_fork(fork_event) {}
};

struct ForkIgnoringExecutor : ForkIgnoringContext::executor_type {
    explicit ForkIgnoringExecutor(ForkIgnoringContext& context)
        : basic_executor_type(context.get_executor()) {}
    ForkIgnoringExecutor(const ForkIgnoringExecutor&) = default;
    ForkIgnoringExecutor& operator=(const ForkIgnoringExecutor&) = default;

    ForkIgnoringContext& query(boost::asio::execution::context_t) const noexcept {
        return static_cast<ForkIgnoringContext&>(context());
    }
};

/// Boost.Process calls these between fork and exec.
struct ChildSetup {
    const std::string& dir;
    const std::array<int, 3>& streams;
    Enclosure& enclosure;
    const std::vector<int>& descriptors;

    process::error_code on_exec_setup(Starter&, const Path&, Arguments&) const {
        for (int stream = 0; stream < 3; ++stream) {
            if (::dup2(streams[stream], stream) < 0) return failure(errno);
        }
        if (const int error = enclosure.enter()) return failure(error);
        ::prctl(PR_SET_PDEATHSIG, SIGKILL);  // after `enter`: a change of user would clear it
        if (::chdir(dir.c_str()) != 0) return failure(errno);

        // Boost 1.81 and 1.83 would leak our descriptors; blocked and ignored signals survive exec.
        ::close_range(3, ~0U, CLOSE_RANGE_CLOEXEC);
        for (const int descriptor : descriptors) ::fcntl(descriptor, F_SETFD, 0);
        for (const int number : {SIGPIPE, SIGXFSZ}) std::signal(number, SIG_DFL);
        // Briefly ignoring a signal discards one that was sent to our group before the child left
        // it.
        for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
            std::signal(number, std::signal(number, SIG_IGN));
        }
        // Slurm suspends a job with SIGTSTP, and with SIGSTOP seconds later. A bot that stopped at
        // SIGTSTP while the arena kept running would lose on time.
        std::signal(SIGTSTP, SIG_IGN);
        sigset_t none;
        sigemptyset(&none);
        sigprocmask(SIG_SETMASK, &none, nullptr);
        return {};
    }

    /// Boost would call exit(), and so run our own exit handlers in the child.
    [[noreturn]] static void on_exec_error(Starter&, const Path&, Arguments&,
                                           const process::error_code&) {
        ::_exit(127);
    }

    /// Boost reports `errno` to the parent, not the code that we return.
    static process::error_code failure(int error) {
        errno = error;
        return {error, process::system_category()};
    }
};

/// Throws if pidfd_open is missing or forbidden, but not if we are only out of descriptors.
void require_pidfd_open() {
    const Descriptor own(static_cast<int>(::syscall(SYS_pidfd_open, ::getpid(), 0)));
    if (own.is_open() || is_machine_fault(errno)) return;
    const std::string reason = std::generic_category().message(errno);
    throw MachineError("cannot start programs: the system call pidfd_open fails here (" + reason +
                       "). It needs Linux 5.3 or later, and in a container a seccomp profile "
                       "that allows it");
}

[[noreturn]] void explain(const std::string& program, const std::string& dir, int error) {
    const std::string failed = "cannot run " + program;
    if (is_machine_fault(error)) throw_system_error(failed, error);
    if (!path_exists(dir)) throw InputError(failed + ": its folder " + dir + " is missing");
    if (error == ENOENT && path_exists(program)) {
        throw InputError(failed +
                         ": the interpreter on its #! line is missing, or that line ends in CRLF");
    }
    if (error == ENOEXEC) {
        throw InputError(failed + ": it is not a program for this machine, and has no #! line");
    }
    throw_system_error(failed, error);
}

}  // namespace

pid_t spawn(const std::vector<std::string>& command, const std::string& dir,
            const std::array<int, 3>& streams, Enclosure& enclosure,
            const Inheritance& inheritance) {
    const std::vector<std::string> arguments(command.begin() + 1, command.end());
    Starter starter;
    for (const int descriptor : inheritance.descriptors) starter.fd_whitelist.push_back(descriptor);
    std::vector<const char*> variables;
    if (inheritance.environment) {
        for (const std::string& word : *inheritance.environment) variables.push_back(word.c_str());
        variables.push_back(nullptr);
        starter.env = variables.data();
    }
    process::error_code error;
    try {
        // Threads that spawn on one shared context deadlock.
        ForkIgnoringContext context;
        starter(ForkIgnoringExecutor(context), error, Path(command[0]), arguments,
                ChildSetup{dir, streams, enclosure, inheritance.descriptors})
            .detach();
    } catch (const process::system_error& failure) {
        if (!error) error = failure.code();
    }
    if (starter.pid > 0) enclosure.adopt(starter.pid);
    if (!error) return starter.pid;

    if (starter.pid > 0) {
        enclosure.kill_all();
        ::waitpid(starter.pid, nullptr, 0);
    }
    // Boost does not check pidfd_open, so any failure there shows as EBADF.
    if (error.value() == EBADF) require_pidfd_open();
    explain(command[0], dir, error.value() == EBADF ? EMFILE : error.value());
}

}  // namespace sungka::arena
