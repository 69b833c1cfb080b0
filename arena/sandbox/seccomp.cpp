#include "arena/sandbox/seccomp.hpp"

#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/socket.h>

#include <cerrno>

#include "arena/process/seccomp_filter.hpp"

namespace sungka::arena {
namespace {

/// Libraries handle ENOSYS ("no such call"), and work without the call.
constexpr std::uint32_t refuse = SCMP_ACT_ERRNO(ENOSYS);

std::vector<SeccompRule> sandbox_rules() {
    return {
        // A bot could take the cores of other games.
        {SCMP_SYS(sched_setaffinity), refuse},

        // The host's keys and the kernel's log belong to no namespace.
        {SCMP_SYS(keyctl), refuse},
        {SCMP_SYS(add_key), refuse},
        {SCMP_SYS(request_key), refuse},
        {SCMP_SYS(syslog), refuse},

        // These expose much of the kernel, and no bot needs them.
        {SCMP_SYS(bpf), refuse},
        {SCMP_SYS(io_uring_setup), refuse},
        {SCMP_SYS(perf_event_open), refuse},
        {SCMP_SYS(userfaultfd), refuse},

        // A virtual machine's socket to its host is outside the network namespace. The kernel reads
        // only the low 32 bits of the family.
        {SCMP_SYS(socket), refuse, {{0, SCMP_CMP_MASKED_EQ, UINT32_MAX, AF_VSOCK}}},
    };
}

}  // namespace

const sock_fprog& sandbox_filter() {
    static const SeccompFilter filter(sandbox_rules(), refuse);
    return filter.program();
}

int install_seccomp_filter(const sock_fprog& filter) noexcept {
    if (::prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0) return errno;
    return ::prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) == 0 ? 0 : errno;
}

}  // namespace sungka::arena
