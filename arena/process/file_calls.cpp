#include "arena/process/file_calls.hpp"

#include <fcntl.h>
#include <sys/socket.h>
#include <sys/uio.h>

#include <algorithm>
#include <climits>
#include <system_error>

#include <fmt/core.h>

#include "arena/base/errors.hpp"
#include "arena/base/files.hpp"
#include "arena/process/seccomp_filter.hpp"

namespace sungka::arena {
namespace {

constexpr int no_argument = -1;
constexpr std::size_t most_arguments = 64;

/// Which arguments of a system call hold what. Where `at` is set, a folder's descriptor comes
/// before each path.
struct Signature {
    int number;  ///< negative if this architecture lacks the call
    FileCall::Kind kind;
    bool at = false;
    int path = 0;
    int flags = no_argument;
    int value = no_argument;
};

constexpr Signature signatures[] = {
    {SCMP_SYS(open), FileCall::Kind::open, false, 0, 1, 2},
    {SCMP_SYS(creat), FileCall::Kind::open, false, 0, no_argument, 1},
    {SCMP_SYS(openat), FileCall::Kind::open, true, 1, 2, 3},
    {SCMP_SYS(openat2), FileCall::Kind::open, true, 1},
    {SCMP_SYS(execve), FileCall::Kind::execute, false, 0, no_argument, 1},
    {SCMP_SYS(execveat), FileCall::Kind::execute, true, 1, no_argument, 2},
    {SCMP_SYS(rename), FileCall::Kind::rename},
    {SCMP_SYS(renameat), FileCall::Kind::rename, true, 1},
    {SCMP_SYS(renameat2), FileCall::Kind::rename, true, 1},
    {SCMP_SYS(unlink), FileCall::Kind::remove},
    {SCMP_SYS(rmdir), FileCall::Kind::remove},
    {SCMP_SYS(unlinkat), FileCall::Kind::remove, true, 1},
    {SCMP_SYS(truncate), FileCall::Kind::truncate, false, 0, no_argument, 1},
    {SCMP_SYS(mkdir), FileCall::Kind::make_folder},
    {SCMP_SYS(mkdirat), FileCall::Kind::make_folder, true, 1},
    {SCMP_SYS(stat), FileCall::Kind::stat, false, 0, no_argument, 1},
    {SCMP_SYS(lstat), FileCall::Kind::stat, false, 0, no_argument, 1},
    {SCMP_SYS(newfstatat), FileCall::Kind::stat, true, 1, 3, 2},
    {SCMP_SYS(statx), FileCall::Kind::statx, true, 1, no_argument, 4},
    {SCMP_SYS(access), FileCall::Kind::access},
    {SCMP_SYS(faccessat), FileCall::Kind::access, true, 1},
    {SCMP_SYS(faccessat2), FileCall::Kind::access, true, 1},
    {SCMP_SYS(link), FileCall::Kind::link, false, 1},
    {SCMP_SYS(symlink), FileCall::Kind::link, false, 1},
    {SCMP_SYS(linkat), FileCall::Kind::link, true, 3},
    {SCMP_SYS(symlinkat), FileCall::Kind::link, true, 2},
    {SCMP_SYS(chmod), FileCall::Kind::set_attributes, false, 0, no_argument, 1},
    {SCMP_SYS(fchmodat), FileCall::Kind::set_attributes, true, 1, no_argument, 2},
    {SCMP_SYS(utimensat), FileCall::Kind::set_attributes, true, 1},
};

std::vector<SeccompRule> rules_for(WatchScope scope) {
    std::vector<SeccompRule> rules;
    for (const Signature& call : signatures) {
        if (scope == WatchScope::opens && call.kind >= FileCall::Kind::stat) continue;
        std::vector<scmp_arg_cmp> conditions;
        if (call.kind == FileCall::Kind::stat && call.flags != no_argument) {
            // With AT_EMPTY_PATH it is glibc's fstat, which names no path.
            conditions = {
                {static_cast<unsigned>(call.flags), SCMP_CMP_MASKED_EQ, AT_EMPTY_PATH, 0}};
        }
        rules.push_back({call.number, SCMP_ACT_NOTIFY, conditions});
    }
    // Files opened through io_uring would pass unseen. Libraries fall back to plain calls.
    rules.push_back({SCMP_SYS(io_uring_setup), SCMP_ACT_ERRNO(ENOSYS)});
    if (scope != WatchScope::probes_without_sockets) return rules;
    rules.push_back(
        {SCMP_SYS(socket), SCMP_ACT_ERRNO(EACCES), {{0, SCMP_CMP_MASKED_EQ, UINT32_MAX, AF_UNIX}}});
    // A pair of datagram sockets, which SOCK_RAW also gives, can still send to any path.
    rules.push_back({SCMP_SYS(socketpair),
                     SCMP_ACT_ERRNO(EACCES),
                     {{1, SCMP_CMP_MASKED_EQ, SOCK_DGRAM, SOCK_DGRAM}}});
    return rules;
}

/// Returns the number of bytes read, which is less than `size` if the mapped memory ends first.
std::size_t read_memory(pid_t thread, std::uint64_t address, void* buffer, std::size_t size) {
    const iovec local{buffer, size};
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    const iovec remote{reinterpret_cast<void*>(address), size};
    const ssize_t count = ::process_vm_readv(thread, &local, 1, &remote, 1, 0);
    if (count < 0 && errno != EFAULT && errno != ESRCH) {
        throw std::system_error(errno, std::generic_category());
    }
    return std::max<ssize_t>(count, 0);
}

std::string read_string(pid_t thread, std::uint64_t address) {
    char text[PATH_MAX];
    const std::string_view read(text, read_memory(thread, address, text, sizeof text));
    return std::string(read.substr(0, read.find('\0')));
}

/// Empty if the call names no path, or its folder is not open.
std::string read_path(const seccomp_notif& notice, bool at, int argument) {
    const auto thread = static_cast<pid_t>(notice.pid);
    std::string path = read_string(thread, notice.data.args[argument]);
    if (path.empty()) return "";
    if (path[0] != '/') {
        const int folder = at ? static_cast<int>(notice.data.args[argument - 1]) : AT_FDCWD;
        const std::string base =
            proc_link(thread, folder == AT_FDCWD ? "cwd" : fmt::format("fd/{}", folder));
        if (!base.starts_with('/')) return "";
        path = base + '/' + path;
    }
    const bool is_plain = path.find("/.") == std::string::npos &&
                          path.find("//") == std::string::npos && !path.ends_with('/');
    return is_plain ? path : absolute_path(path);
}

}  // namespace

const sock_fprog& file_call_filter(WatchScope scope) {
    static const SeccompFilter filters[] = {
        {rules_for(WatchScope::opens), SCMP_ACT_ALLOW},
        {rules_for(WatchScope::probes), SCMP_ACT_ALLOW},
        {rules_for(WatchScope::probes_without_sockets), SCMP_ACT_ALLOW}};
    return filters[static_cast<int>(scope)].program();
}

std::optional<FileCall> decode_file_call(const seccomp_notif& notice) {
    const Signature* signature = std::ranges::find(signatures, notice.data.nr, &Signature::number);
    if (signature == std::end(signatures)) return std::nullopt;
    const auto& arguments = notice.data.args;
    FileCall call{.kind = signature->kind,
                  .thread = static_cast<pid_t>(notice.pid),
                  .path = read_path(notice, signature->at, signature->path)};
    if (signature->flags != no_argument) call.flags = static_cast<int>(arguments[signature->flags]);
    if (signature->value != no_argument) call.value = arguments[signature->value];
    if (signature->number == SCMP_SYS(creat)) call.flags = O_CREAT | O_WRONLY | O_TRUNC;
    if (signature->number == SCMP_SYS(openat2)) {
        std::uint64_t flags_and_mode[2]{};
        read_memory(call.thread, arguments[2], flags_and_mode, sizeof flags_and_mode);
        call.flags = static_cast<int>(flags_and_mode[0]);
        call.value = flags_and_mode[1];
    }
    if (call.kind == FileCall::Kind::rename) {
        call.new_path = read_path(notice, signature->at, signature->at ? 3 : 1);
        if (call.new_path.empty()) return std::nullopt;
    }
    return call.path.empty() ? std::nullopt : std::optional(std::move(call));
}

std::vector<std::string> arguments_of(const FileCall& call) {
    std::uint64_t addresses[most_arguments + 1]{};
    read_memory(call.thread, call.value, addresses, most_arguments * sizeof addresses[0]);
    std::vector<std::string> words;
    for (std::size_t index = 1; addresses[0] != 0 && addresses[index] != 0; ++index) {
        words.push_back(read_string(call.thread, addresses[index]));
    }
    return words;
}

std::string proc_link(pid_t thread, const std::string& name) {
    char target[PATH_MAX];
    const std::string link = fmt::format("/proc/{}/{}", thread, name);
    return {target, static_cast<std::size_t>(
                        std::max<ssize_t>(::readlink(link.c_str(), target, sizeof target), 0))};
}

}  // namespace sungka::arena
