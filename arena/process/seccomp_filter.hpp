/// A seccomp filter, built with libseccomp.
#pragma once

#include <linux/filter.h>
#include <seccomp.h>

#include <cstdint>
#include <span>
#include <vector>

namespace sungka::arena {

struct SeccompRule {
    int call;  ///< a SCMP_SYS number. A call that this architecture lacks is skipped.
    std::uint32_t action;
    std::vector<scmp_arg_cmp> conditions;
};

/// The filter allows every call that no rule names. It is compiled in advance, because seccomp_load
/// allocates, and nothing may allocate between fork and exec.
class SeccompFilter {
public:
    /// `foreign_action` answers the calls of another architecture, such as a 32-bit program's.
    SeccompFilter(std::span<const SeccompRule> rules, std::uint32_t foreign_action);
    SeccompFilter(const SeccompFilter&) = delete;
    SeccompFilter& operator=(const SeccompFilter&) = delete;

    const sock_fprog& program() const { return program_; }

private:
    std::vector<sock_filter> code_;
    sock_fprog program_{};
};

}  // namespace sungka::arena
