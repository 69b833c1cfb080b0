#include "arena/sandbox/cgroup.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <cstring>

#include "arena/base/errors.hpp"
#include "arena/base/files.hpp"

namespace sungka::arena {
namespace {

constexpr const char* freezer_folder = "/freezer";

[[noreturn]] void fail(const std::string& what) {
    throw MachineError("the sandbox cannot " + what + ": " + std::strerror(errno));
}

/// The result is closed if this kernel has no such file.
Descriptor open_control(const std::string& file, int flags) {
    Descriptor control(::open(file.c_str(), flags | O_CLOEXEC));
    if (!control.is_open() && errno != ENOENT) fail("open " + file);
    return control;
}

void set(const std::string& file, const std::string& value) {
    if (!write_control(file, value)) fail("set " + file);
}

void set_if_present(const std::string& file, const std::string& value) {
    if (path_exists(file)) set(file, value);
}

}  // namespace

Cgroup::Cgroup(const CgroupTree& tree, const std::string& name, int memory_mb, int processes) {
    // If this throws, the folders are removed later, with the tree.
    make(tree, name);
    if (!tree.unified().empty()) {
        unified_ = tree.unified() + '/' + name;
        freezer_ = open_control(unified_ + freezer_folder + "/cgroup.freeze", O_WRONLY);
        killer_ = open_control(unified_ + "/cgroup.kill", O_WRONLY);
        cpu_statistics_ = open_control(unified_ + "/cpu.stat", O_RDONLY);
    }
    if (!tree.memory().empty()) {
        limit_memory(tree.memory() + '/' + name, tree.memory() == tree.unified(), memory_mb);
    }
    if (!tree.pids().empty())
        set(tree.pids() + '/' + name + "/pids.max", std::to_string(processes));
}

Cgroup::~Cgroup() {
    kill();
    for (const std::string& folder : folders_) remove_cgroup(folder);
}

void Cgroup::make(const CgroupTree& tree, const std::string& name) {
    for (const std::string& parent : tree.folders()) {
        std::string folder = absolute_path(name, parent);
        add_folder(folder);
        if (parent == tree.unified()) add_folder(folder += freezer_folder);
        // Version 1 can move one thread, which avoids a global lock in the kernel.
        member_files_.push_back(open_control(
            folder + (parent == tree.unified() ? "/cgroup.procs" : "/tasks"), O_WRONLY));
    }
}

void Cgroup::add_folder(const std::string& folder) {
    if (::mkdir(folder.c_str(), 0755) != 0) fail("make " + folder);
    folders_.insert(folders_.begin(), folder);  // a child is removed before its parent
}

void Cgroup::limit_memory(const std::string& folder, bool version2, int memory_mb) {
    const std::string bytes = std::to_string(memory_mb * mebibyte);
    if (version2) {
        set(folder + "/memory.max", bytes);
        set_if_present(folder + "/memory.swap.max", "0");
    } else {
        set(folder + "/memory.limit_in_bytes", bytes);
        set(folder + "/memory.swappiness", "0");
        set_if_present(folder + "/memory.memsw.limit_in_bytes", bytes);
    }
    oom_watch_.emplace(folder, version2);
}

int Cgroup::join() const noexcept {
    for (const Descriptor& member_file : member_files_) {
        if (::write(member_file.get(), "0", 1) != 1) return errno;
    }
    return 0;
}

void Cgroup::set_frozen(bool frozen) {
    if (!freezer_.is_open() || std::exchange(frozen_, frozen) == frozen) return;
    if (::write(freezer_.get(), frozen ? "1" : "0", 1) != 1) fail("freeze or thaw a bot");
}

void Cgroup::exempt_from_freezing(pid_t process) const {
    // A failure only costs speed.
    if (!unified_.empty()) write_control(unified_ + "/cgroup.procs", std::to_string(process));
}

std::optional<Duration> Cgroup::cpu_time() const {
    if (!cpu_statistics_.is_open()) return std::nullopt;
    const auto used = read_counter(cpu_statistics_, "usage_usec");
    if (!used) fail("read a bot's CPU time");
    return Duration(*used);
}

std::optional<OomKill> Cgroup::oom_kill() const {
    if (!oom_watch_) return std::nullopt;
    return oom_watch_->kill_so_far();
}

void Cgroup::kill() const noexcept {
    // Before Linux 5.14 there is no such file, and the processes die with their PID namespace.
    [[maybe_unused]] const ssize_t written = ::write(killer_.get(), "1", 1);
}

}  // namespace sungka::arena
