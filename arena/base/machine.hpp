/// The processors that this program may really use.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace sungka::arena {

/// The CPUs in our affinity mask. The second threads of cores come last.
std::vector<int> allowed_cpus();

/// The same CPUs, beginning with the one that this thread runs on. The kernel puts a thread on an
/// idle CPU, so two programs that each take the first of these seldom take the same.
std::vector<int> allowed_cpus_from_here();

/// Our cgroup's path in the hierarchy of a version 1 controller, or of version 2 if `controller` is
/// empty. Empty if there is no such hierarchy. `root` is for tests.
std::string own_cgroup(std::string_view controller, const std::string& root = "");

/// The smallest CPU quota on our cgroup or one above it, in cores. `root` is for tests.
std::optional<double> cpu_quota(const std::string& root = "");

/// The allowed CPUs, or fewer under a quota.
int usable_cores();

/// Keeps the calling thread, and the processes that it starts from now on, on these CPUs.
void pin_this_thread(std::span<const int> cpus);

/// While it lives, the processes that this thread starts get only `count` of the thread's CPUs.
class ScopedPin {
public:
    explicit ScopedPin(int count);
    ScopedPin(const ScopedPin&) = delete;
    ~ScopedPin();

private:
    std::vector<int> before_ = allowed_cpus_from_here();
};

std::string cpu_name();

}  // namespace sungka::arena
