#include "arena/sandbox/sandbox_advice.hpp"

#include <unistd.h>

#include <algorithm>
#include <fstream>

#include <fmt/core.h>

namespace sungka::arena {
namespace {

/// A kernel setting that can keep bubblewrap from using a user namespace.
struct Restriction {
    const char* name;
    const char* restricting_value;
    const char* allowing_value;
    const char* effect;
};

constexpr Restriction restrictions[] = {
    {"kernel.apparmor_restrict_unprivileged_userns", "1", "0",
     "AppArmor restricts user namespaces"},
    {"kernel.unprivileged_userns_clone", "0", "1", "user namespaces are off for plain users"},
    {"user.max_user_namespaces", "0", "10000", "user namespaces are off"},
};

/// Empty if this kernel has no such setting.
std::string read_sysctl(std::string name) {
    std::ranges::replace(name, '.', '/');
    std::string value;
    std::ifstream("/proc/sys/" + name) >> value;
    return value;
}

}  // namespace

std::string advice_on_cgroups() {
    return fmt::format(
        "it needs a cgroup of the arena's own. Put this before the command: "
        "systemd-run {}--scope -p Delegate=yes",
        ::geteuid() == 0 ? "" : "--user ");
}

std::string advice_on_namespaces(const std::string& failure, const std::string& root_obstacle) {
    for (const Restriction& restriction : restrictions) {
        if (read_sysctl(restriction.name) != restriction.restricting_value) continue;
        return fmt::format(
            "{} on this machine, and bubblewrap needs them, also when root runs the arena ({}). "
            "To allow them until the next boot: sudo sysctl -w {}={}",
            restriction.effect, failure, restriction.name, restriction.allowing_value);
    }
    const std::string need =
        "it needs bubblewrap 0.8 or later, and user namespaces (" + failure + ')';
    return root_obstacle.empty() ? need : advice_on_root(root_obstacle) + ". Then " + need;
}

std::string advice_on_root(const std::string& root_obstacle) {
    return "bots cannot be run as nobody, because " + root_obstacle +
           ". Run the arena as a plain user";
}

}  // namespace sungka::arena
