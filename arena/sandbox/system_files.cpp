#include "arena/sandbox/system_files.hpp"

#include <sys/mman.h>

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "arena/base/errors.hpp"
#include "arena/base/machine.hpp"

namespace sungka::arena {
namespace {

constexpr const char* user_id = "1000";
constexpr const char* sandbox_host = "sandbox";

}  // namespace

SystemFiles::SystemFiles()
    : arguments_{"--uid", user_id, "--gid", user_id, "--hostname", sandbox_host} {
    add("/etc/passwd", fmt::format("{0}:x:{1}:{1}::/tmp:/bin/sh\n", sandbox_user, user_id));
    add("/etc/group", fmt::format("{}:x:{}:\n", sandbox_user, user_id));
    add("/etc/hosts", fmt::format("127.0.0.1 localhost {}\n", sandbox_host));

    // Python's process pool and C++'s hardware_concurrency count the CPUs in this file.
    std::vector<int> cpus = allowed_cpus();
    std::ranges::sort(cpus);
    add("/sys/devices/system/cpu/online", fmt::format("{}\n", fmt::join(cpus, ",")));
}

std::vector<int> SystemFiles::descriptors() const {
    std::vector<int> numbers(files_.size());
    std::ranges::transform(files_, numbers.begin(), &Descriptor::get);
    return numbers;
}

void SystemFiles::add(const char* path, const std::string& text) {
    const int file = files_.emplace_back(::memfd_create("sandbox", MFD_CLOEXEC)).get();
    if (file < 0 || ::pwrite(file, text.data(), text.size(), 0) != std::ssize(text)) {
        throw_system_error("the sandbox cannot make its files", errno);
    }
    arguments_.insert(arguments_.end(), {"--perms", "0444", "--file", std::to_string(file), path});
}

}  // namespace sungka::arena
