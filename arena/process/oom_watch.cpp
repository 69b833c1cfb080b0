#include "arena/process/oom_watch.hpp"

#include <fcntl.h>
#include <sys/eventfd.h>

#include <cstring>
#include <fstream>

#include <fmt/core.h>

#include "arena/base/errors.hpp"
#include "arena/process/cgroup_tree.hpp"

namespace sungka::arena {
namespace {

Descriptor require(int descriptor, const std::string& folder) {
    if (descriptor >= 0) return Descriptor(descriptor);
    throw MachineError(
        fmt::format("the sandbox cannot watch the memory of {}: {}", folder, std::strerror(errno)));
}

Descriptor open_counts(const std::string& folder, bool version2) {
    const std::string file = folder + (version2 ? "/memory.events" : "/memory.oom_control");
    return require(::open(file.c_str(), O_RDONLY | O_CLOEXEC), folder);
}

/// As in "OOM Control" of the kernel's cgroup-v1/memory.rst.
Descriptor subscribe_to_oom(const std::string& folder) {
    Descriptor events = require(::eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK), folder);
    const Descriptor subject = open_counts(folder, false);
    if (!write_control(folder + "/cgroup.event_control",
                       fmt::format("{} {}", events.get(), subject.get()))) {
        require(-1, folder);
    }
    return events;
}

/// Reading an eventfd clears it, so the count is put back.
std::int64_t count_events(const Descriptor& events) {
    eventfd_t count = 0;
    if (::eventfd_read(events.get(), &count) == 0) ::eventfd_write(events.get(), count);
    return static_cast<std::int64_t>(count);
}

}  // namespace

OomWatch::OomWatch(const std::string& folder, bool version2)
    : counts_(open_counts(folder, version2)) {
    if (version2) return;
    parents_events_ = subscribe_to_oom(folder + "/..");
    own_events_ = subscribe_to_oom(folder);
}

OomKill OomWatch::kill_so_far() const {
    if (read_counter(counts_, "oom_kill").value_or(0) == 0) return OomKill::none;
    return times_at_own_limit() > 0 ? OomKill::own_limit : OomKill::machine;
}

std::int64_t OomWatch::times_at_own_limit() const {
    if (!own_events_.is_open()) return read_counter(counts_, "oom").value_or(0);
    const std::int64_t all = count_events(own_events_);  // first: the parent is signalled first
    return all - count_events(parents_events_);
}

OomKills count_oom_kills() {
    static const std::string own_counts = own_oom_counts();
    for (const std::string& file : {own_counts, std::string("/proc/vmstat")}) {
        std::ifstream statistics(file);
        std::string name;
        for (std::int64_t count = 0; statistics >> name >> count;) {
            if (name == "oom_kill") return {count, file == own_counts};
        }
    }
    return {};
}

}  // namespace sungka::arena
