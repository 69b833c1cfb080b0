#include "arena/base/machine.hpp"

#include <sched.h>

#include <algorithm>
#include <filesystem>
#include <fstream>

#include "arena/base/errors.hpp"
#include "engine/text.hpp"

namespace sungka::arena {
namespace {

namespace fs = std::filesystem;

bool is_first_thread_of_core(int cpu) {
    int first = cpu;
    std::ifstream("/sys/devices/system/cpu/cpu" + std::to_string(cpu) +
                  "/topology/thread_siblings_list") >>
        first;
    return first == cpu;
}

bool set_affinity(std::span<const int> cpus) {
    cpu_set_t mask;
    CPU_ZERO(&mask);
    for (const int cpu : cpus) CPU_SET(cpu, &mask);
    return sched_setaffinity(0, sizeof mask, &mask) == 0;
}

std::optional<double> quota_of_group(const fs::path& folder) {
    double quota = 0;
    double period = 0;
    std::ifstream(folder / "cpu.max") >> quota >> period;
    std::ifstream(folder / "cpu.cfs_quota_us") >> quota;
    std::ifstream(folder / "cpu.cfs_period_us") >> period;
    if (quota <= 0 || period <= 0) return std::nullopt;
    return quota / period;
}

}  // namespace

std::vector<int> allowed_cpus() {
    cpu_set_t mask;
    if (sched_getaffinity(0, sizeof mask, &mask) != 0) {
        throw_system_error("cannot read the CPU affinity", errno);
    }
    std::vector<int> cpus;
    for (int cpu = 0; cpu < CPU_SETSIZE; ++cpu) {
        if (CPU_ISSET(cpu, &mask)) cpus.push_back(cpu);
    }
    std::stable_partition(cpus.begin(), cpus.end(), is_first_thread_of_core);
    return cpus;
}

std::vector<int> allowed_cpus_from_here() {
    std::vector<int> cpus = allowed_cpus();
    std::rotate(cpus.begin(), std::ranges::find(cpus, sched_getcpu()), cpus.end());
    return cpus;
}

std::string own_cgroup(std::string_view controller, const std::string& root) {
    std::ifstream groups(root + "/proc/self/cgroup");
    for (std::string line; std::getline(groups, line);) {
        // "0::/path" is version 2, and "3:cpu,cpuacct:/path" is version 1.
        const auto fields = split(line, ':');
        if (fields.size() >= 3 && std::ranges::count(split(fields[1], ','), controller) > 0) {
            return line.substr(line.find('/'));
        }
    }
    return "";
}

std::optional<double> cpu_quota(const std::string& root) {
    std::optional<double> tightest;
    for (const std::string_view controller : {"", "cpu"}) {
        fs::path folder = fs::path(root + "/sys/fs/cgroup") / controller;
        for (const fs::path& step : fs::path(own_cgroup(controller, root))) {
            folder /= step.relative_path();
            const auto quota = quota_of_group(folder);
            if (quota && (!tightest || *quota < *tightest)) tightest = quota;
        }
    }
    return tightest;
}

int usable_cores() {
    const auto cpus = static_cast<double>(allowed_cpus().size());
    return std::max(1, static_cast<int>(std::min(cpus, cpu_quota().value_or(cpus))));
}

void pin_this_thread(std::span<const int> cpus) {
    if (!set_affinity(cpus)) throw_system_error("cannot set the CPU affinity", errno);
}

ScopedPin::ScopedPin(int count) {
    pin_this_thread(std::span(before_).first(std::min<std::size_t>(count, before_.size())));
}

ScopedPin::~ScopedPin() {
    set_affinity(before_);
}

std::string cpu_name() {
    std::ifstream info("/proc/cpuinfo");
    for (std::string line; std::getline(info, line);) {
        if (line.starts_with("model name"))
            return std::string(trim(line.substr(line.find(':') + 1)));
    }
    return "unknown";
}

}  // namespace sungka::arena
