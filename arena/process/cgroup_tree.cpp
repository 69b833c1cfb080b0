#include "arena/process/cgroup_tree.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <thread>

#include "arena/base/digest.hpp"
#include "arena/base/files.hpp"
#include "arena/base/machine.hpp"
#include "engine/text.hpp"

namespace sungka::arena {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

bool lists(std::string_view words, std::string_view word) {
    return std::ranges::count(split(words, ','), word) > 0;
}

/// Empty if that hierarchy is not mounted. The fields are those of mountinfo in proc(5).
std::string own_folder(std::string_view controller) {
    const fs::path own = own_cgroup(controller);
    std::ifstream mounts("/proc/self/mountinfo");
    for (std::string line; !own.empty() && std::getline(mounts, line);) {
        const auto fields = split(line, ' ');
        const std::string_view type = *(std::ranges::find(fields, "-") + 1);
        if (controller.empty() ? type != "cgroup2"
                               : type != "cgroup" || !lists(fields.back(), controller)) {
            continue;
        }
        const fs::path below = own.lexically_relative(fields[3]);
        if (!below.native().starts_with("..")) return fields[4] / below;
    }
    return "";
}

std::string make_beneath(const std::string& parent, const std::string& name) {
    if (parent.empty()) return "";
    const std::string folder = parent + '/' + name;
    return ::mkdir(folder.c_str(), 0755) == 0 ? folder : "";
}

void remove_with_children(const std::string& folder) {
    std::error_code gone;
    for (const auto& entry : fs::directory_iterator(folder, gone)) {
        if (!entry.is_directory(gone)) continue;
        write_control(entry.path() / "cgroup.kill", "1");
        remove_with_children(entry.path());
    }
    remove_cgroup(folder);
}

bool control_children(const std::string& folder, std::string_view change) {
    return write_control(folder + "/cgroup.subtree_control", change);
}

}  // namespace

std::string own_oom_counts() {
    if (const std::string folder = own_folder("memory"); !folder.empty())
        return folder + "/memory.oom_control";
    const std::string folder = own_folder("");
    return folder.empty() ? "" : folder + "/memory.events.local";
}

CgroupTree::CgroupTree() {
    const std::string name =
        "sungka-" + std::to_string(::getpid()) + '-' + fresh_seed().substr(0, 8);
    const std::string own = own_folder("");
    // Moving a process needs write access to the cgroup that it leaves.
    if (::access((own + "/cgroup.procs").c_str(), W_OK) == 0) unified_ = make_beneath(own, name);
    memory_ = make_beneath(own_folder("memory"), name);
    pids_ = make_beneath(own_folder("pids"), name);
    if (!unified_.empty() && own_cgroup("memory").empty() && enable_controllers()) {
        memory_ = pids_ = unified_;
    }
}

bool CgroupTree::enable_controllers() {
    if (control_children(unified_, "+memory +pids")) return true;

    // Only the root cgroup lacks this file. We must not change that cgroup: it is the system's.
    if (!fs::exists(parent_of(unified_) + "/cgroup.events")) return false;

    // Version 2 gives controllers only to the children of a cgroup with no processes of its own.
    // So this works only if we are alone in ours, as under systemd-run.
    moved_ = !make_beneath(unified_, "arena").empty();
    if (moved_ && write_control(unified_ + "/arena/cgroup.procs", "0") &&
        control_children(parent_of(unified_), "+memory +pids") &&
        control_children(unified_, "+memory +pids")) {
        return true;
    }
    if (std::exchange(moved_, false)) move_back();
    return false;
}

void CgroupTree::move_back() const {
    const std::string own = parent_of(unified_);
    for (const std::string& folder : {unified_, own}) control_children(folder, "-memory -pids");
    std::ifstream members(unified_ + "/arena/cgroup.procs");
    for (std::string process; members >> process;) write_control(own + "/cgroup.procs", process);
    remove_cgroup(unified_ + "/arena");
}

std::vector<std::string> CgroupTree::folders() const {
    std::vector<std::string> distinct;
    for (const std::string& folder : {unified_, memory_, pids_}) {
        if (!folder.empty() && std::ranges::count(distinct, folder) == 0) {
            distinct.push_back(folder);
        }
    }
    return distinct;
}

void CgroupTree::remove() const {
    if (moved_) move_back();
    for (const std::string& folder : folders()) remove_with_children(folder);
}

bool write_control(const std::string& file, std::string_view value) {
    const Descriptor control(::open(file.c_str(), O_WRONLY | O_CLOEXEC));
    return ::write(control.get(), value.data(), value.size()) == std::ssize(value);
}

std::optional<std::int64_t> read_counter(const Descriptor& file, std::string_view key) {
    char text[4096];  // the kernel gives a page at most
    const ssize_t size = ::pread(file.get(), text, sizeof text, 0);
    Words words({text, static_cast<std::size_t>(std::max<ssize_t>(0, size))});
    words.until(key);
    return to_number<std::int64_t>(words.next());
}

void remove_cgroup(const std::string& folder) {
    const auto deadline = std::chrono::steady_clock::now() + 10s;
    while (::rmdir(folder.c_str()) != 0 && errno == EBUSY &&
           std::chrono::steady_clock::now() < deadline) {
        std::this_thread::sleep_for(500us);
    }
}

}  // namespace sungka::arena
