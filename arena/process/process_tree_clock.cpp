#include "arena/process/process_tree_clock.hpp"

#include <fcntl.h>

#include <algorithm>
#include <ctime>
#include <filesystem>

#include "arena/base/errors.hpp"

namespace sungka::arena {
namespace {

/// /proc counts a reaped child's time in ticks of this length, so no finer reading is lost.
constexpr std::chrono::milliseconds status_lifetime{10};

/// Closed if the file, and so its process, is gone.
Descriptor open_proc(const std::string& name) {
    Descriptor file(::open(("/proc/" + name).c_str(), O_RDONLY | O_CLOEXEC));
    if (!file.is_open() && is_machine_fault(errno)) throw_system_error("cannot read /proc", errno);
    return file;
}

std::string read_proc(const std::string& name) {
    const Descriptor file = open_proc(name);
    std::string text(1024, '\0');
    text.resize(std::max<ssize_t>(0, ::read(file.get(), text.data(), text.size())));
    return text;
}

struct Status {
    pid_t parent = 0;
    pid_t group = 0;
    Duration of_reaped_children{};
};

/// The fields are those of proc(5), counted from the state, which follows the name.
std::optional<Status> status_of(pid_t process) {
    const std::string text = read_proc(std::to_string(process) + "/stat");
    const auto fields = split(std::string_view(text).substr(text.rfind(')') + 1), ' ');
    if (fields.size() < 16) return std::nullopt;
    const auto number = [&](int field) { return to_number<long>(fields[field]).value_or(0); };
    const Duration tick = Duration(std::chrono::seconds(1)) / ::sysconf(_SC_CLK_TCK);
    return Status{static_cast<pid_t>(number(2)), static_cast<pid_t>(number(3)),
                  (number(14) + number(15)) * tick};
}

bool has_runnable_thread(pid_t process) {
    const std::string threads = std::to_string(process) + "/task/";
    std::error_code ended;
    for (std::filesystem::directory_iterator thread("/proc/" + threads, ended), end; thread != end;
         thread.increment(ended)) {
        const std::string text = read_proc(threads + thread->path().filename().native() + "/stat");
        if (text.substr(text.rfind(')') + 1).starts_with(" R")) return true;
    }
    if (is_machine_fault(ended.value())) throw_system_error("cannot read /proc", ended.value());
    return false;
}

/// More precise than the ticks of /proc. Empty if the clock's process is gone.
std::optional<Duration> time_on(clockid_t clock) {
    timespec time{};
    if (::clock_gettime(clock, &time) != 0) return std::nullopt;
    return std::chrono::seconds(time.tv_sec) + Duration(time.tv_nsec / 1000);
}

}  // namespace

Duration ProcessTreeClock::read(pid_t leader) {
    const bool forked = machine_has_forked();
    if (forked) find_new_members(leader);

    // Reading a status costs more than a quick move. What it tells changes only when a process
    // begins or ends, so between those it is read only now and then.
    const auto now = std::chrono::steady_clock::now();
    if (forked || now >= statuses_expire_ || !read_own_times()) {
        const std::size_t members = members_.size();
        read_statuses();
        // A member may have been reaped just after its parent's status was read.
        statuses_expire_ = members_.size() == members ? now + status_lifetime : now;
    }
    Duration sum = of_lost_members_;
    for (const auto& [process, member] : members_) sum += member.own + member.of_reaped_children;
    return total_ = std::max(total_, sum);
}

/// Returns false if a member is gone.
bool ProcessTreeClock::read_own_times() {
    for (auto& [process, member] : members_) {
        const auto own = time_on(member.clock);
        if (!own) return false;
        member.own = *own;
    }
    return true;
}

void ProcessTreeClock::read_statuses() {
    for (auto entry = members_.begin(); entry != members_.end();) {
        auto& [process, member] = *entry;
        const auto status = status_of(process);
        const auto own = time_on(member.clock);
        if (status && own) {
            member = {status->parent, member.clock, *own, status->of_reaped_children};
            ++entry;
        } else {
            // An ended process's time is now in its parent's, if that is a member. Otherwise keep
            // it.
            if (!members_.contains(member.parent))
                of_lost_members_ += member.own + member.of_reaped_children;
            entry = members_.erase(entry);
        }
    }
}

bool ProcessTreeClock::is_idle(pid_t leader) {
    read(leader);  // brings the members up to date
    return std::ranges::none_of(
        members_, [](const auto& member) { return has_runnable_thread(member.first); });
}

/// Since the last call. The last field of loadavg is the newest process id.
bool ProcessTreeClock::machine_has_forked() {
    if (!load_.is_open()) load_ = open_proc("loadavg");
    char text[128];
    const std::string_view load(text,
                                std::max<ssize_t>(0, ::pread(load_.get(), text, sizeof text, 0)));
    const std::string_view newest = load.substr(load.rfind(' ') + 1);
    if (!newest.empty() && newest == newest_process_) return false;
    newest_process_ = newest;
    return true;
}

void ProcessTreeClock::find_new_members(pid_t leader) {
    std::set<pid_t> present;
    std::error_code error;
    for (const auto& entry : std::filesystem::directory_iterator("/proc", error)) {
        const auto process = to_number<pid_t>(entry.path().filename().native());
        if (!process) continue;
        present.insert(*process);
        if (seen_.contains(*process)) continue;
        const auto status = status_of(*process);
        clockid_t clock{};
        if (status && (status->group == leader || members_.contains(status->parent)) &&
            ::clock_getcpuclockid(*process, &clock) == 0) {
            members_[*process] = {status->parent, clock};
        }
    }
    if (error) throw_system_error("cannot read /proc", error.value());
    seen_ = std::move(present);
}

}  // namespace sungka::arena
