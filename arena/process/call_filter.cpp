#include "arena/process/call_filter.hpp"

#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>

#include <cerrno>
#include <cstddef>
#include <cstdint>
#include <iterator>

namespace sungka::arena {
namespace {

#if defined(__x86_64__)
constexpr std::uint32_t own_architecture = AUDIT_ARCH_X86_64;
#elif defined(__aarch64__)
constexpr std::uint32_t own_architecture = AUDIT_ARCH_AARCH64;
#else
constexpr std::uint32_t own_architecture = 0;
#endif

/// From here up are the x32 numbers of the same calls.
constexpr std::uint32_t first_foreign_call = 0x40000000;

constexpr sock_filter load(std::uint32_t offset) {
    return {BPF_LD | BPF_W | BPF_ABS, 0, 0, offset};
}

constexpr sock_filter skip_if(std::uint32_t value) {
    return {BPF_JMP | BPF_JEQ | BPF_K, 1, 0, value};
}

constexpr sock_filter skip_unless(std::uint32_t value, std::uint16_t comparison = BPF_JEQ) {
    return {static_cast<std::uint16_t>(BPF_JMP | comparison | BPF_K), 0, 1, value};
}

constexpr sock_filter allow{BPF_RET | BPF_K, 0, 0, SECCOMP_RET_ALLOW};

/// Libraries take "no such call" in their stride.
constexpr sock_filter refuse{BPF_RET | BPF_K, 0, 0, SECCOMP_RET_ERRNO | ENOSYS};

// clang-format off
constexpr sock_filter rules[] = {
    load(offsetof(seccomp_data, arch)),
    skip_if(own_architecture), refuse,
    load(offsetof(seccomp_data, nr)),
    skip_unless(first_foreign_call, BPF_JGE), refuse,

    // It would take the cores of other games.
    skip_unless(SYS_sched_setaffinity), refuse,

    // The host's keys and the kernel's log belong to no namespace.
    skip_unless(SYS_keyctl), refuse,
    skip_unless(SYS_add_key), refuse,
    skip_unless(SYS_request_key), refuse,
    skip_unless(SYS_syslog), refuse,

    // Wide doors into the kernel that no bot needs.
    skip_unless(SYS_bpf), refuse,
    skip_unless(SYS_io_uring_setup), refuse,
    skip_unless(SYS_perf_event_open), refuse,
    skip_unless(SYS_userfaultfd), refuse,

    // A virtual machine's line to its host passes by the network namespace.
    skip_if(SYS_socket), allow,
    load(offsetof(seccomp_data, args)),
    skip_unless(AF_VSOCK), refuse,
    allow,
};
// clang-format on

}  // namespace

int install_call_filter() noexcept {
    if (::prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0) return errno;
    if (own_architecture == 0) return 0;  // the trial of privileges will say so
    const sock_fprog program{std::size(rules), const_cast<sock_filter*>(rules)};
    return ::prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program) == 0 ? 0 : errno;
}

}  // namespace sungka::arena
