#include "arena/process/seccomp_filter.hpp"

#include <sys/mman.h>

#include <memory>

#include "arena/base/descriptor.hpp"
#include "arena/base/errors.hpp"

namespace sungka::arena {
namespace {

void require_success(int result) {
    if (result < 0) throw MachineError("libseccomp could not build a filter");
}

}  // namespace

SeccompFilter::SeccompFilter(std::span<const SeccompRule> rules, std::uint32_t foreign_action)
    : code_(BPF_MAXINSNS) {
    const std::unique_ptr<void, void (*)(void*)> filter(seccomp_init(SCMP_ACT_ALLOW),
                                                        seccomp_release);
    require_success(seccomp_attr_set(filter.get(), SCMP_FLTATR_ACT_BADARCH, foreign_action));
    for (const auto& [call, action, conditions] : rules) {
        if (call < 0) continue;
        require_success(seccomp_rule_add_array(filter.get(), action, call, conditions.size(),
                                               conditions.data()));
    }

    const Descriptor file(::memfd_create("filter", MFD_CLOEXEC));
    if (!file.is_open()) throw_system_error("cannot build a seccomp filter", errno);
    require_success(seccomp_export_bpf(filter.get(), file.get()));
    const ssize_t bytes = ::pread(file.get(), code_.data(), code_.size() * sizeof(sock_filter), 0);
    if (bytes < 0) throw_system_error("cannot build a seccomp filter", errno);
    program_ = {static_cast<unsigned short>(bytes / sizeof(sock_filter)), code_.data()};
}

}  // namespace sungka::arena
