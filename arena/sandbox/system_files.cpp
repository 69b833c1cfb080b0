#include "arena/sandbox/system_files.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "arena/base/machine.hpp"

namespace sungka::arena {
namespace {

constexpr const char* user_id = "1000";
constexpr const char* host_name = "sandbox";

/// In the order of their descriptors, from 3. Python's process pool and C++'s hardware_concurrency
/// count the CPUs in the last.
constexpr const char* paths[] = {"/etc/passwd", "/etc/group", "/etc/hosts",
                                 "/sys/devices/system/cpu/online"};

constexpr const char* script = R"(exec "$@" 3<<END 4<<END 5<<END 6<<END
{user}:x:{id}:{id}::/tmp:/bin/sh
END
{user}:x:{id}:
END
127.0.0.1 localhost {host}
END
{cpus}
END
)";

}  // namespace

std::vector<std::string> system_files_command() {
    std::vector<int> cpus = allowed_cpus();
    std::ranges::sort(cpus);
    return {"/bin/sh", "-c",
            fmt::format(script, fmt::arg("user", sandbox_user), fmt::arg("id", user_id),
                        fmt::arg("host", host_name),
                        fmt::arg("cpus", fmt::to_string(fmt::join(cpus, ",")))),
            "files"};
}

std::vector<std::string> system_files_arguments() {
    std::vector<std::string> words{"--uid", user_id, "--gid", user_id, "--hostname", host_name};
    int descriptor = 3;
    for (const char* path : paths) {
        words.insert(words.end(),
                     {"--perms", "0444", "--file", std::to_string(descriptor++), path});
    }
    return words;
}

}  // namespace sungka::arena
