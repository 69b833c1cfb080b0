/// Suspending a program with all its bots, as a batch system does.
#pragma once

#include <algorithm>
#include <chrono>
#include <csignal>
#include <filesystem>
#include <sstream>
#include <thread>

#include "tests/support/programs.hpp"

namespace sungka::test {

/// Empty if the process ends as we read.
inline std::string read_about(pid_t process, const std::string& file) {
    try {
        return read_text("/proc/" + std::to_string(process) + '/' + file);
    } catch (const std::ios_base::failure&) {
        return "";
    }
}

/// With all its descendants, parents first.
inline std::vector<pid_t> family_of(pid_t process) {
    std::vector<pid_t> family{process};
    std::error_code gone;
    std::filesystem::directory_iterator task("/proc/" + std::to_string(process) + "/task", gone);
    for (; task != end(task); task.increment(gone)) {
        const std::string thread = task->path().filename();
        std::istringstream children(read_about(process, "task/" + thread + "/children"));
        for (pid_t child = 0; children >> child;) {
            for (const pid_t member : family_of(child)) family.push_back(member);
        }
    }
    return family;
}

/// Waits until a mock bot of `program` is in its fault "await-resume", and stops them all for
/// `time`. False if there is no such bot.
inline bool suspend_at_waiting_bot(const Running& program, std::chrono::seconds time) {
    std::vector<pid_t> family;
    const auto has_waiting_bot = [&] {
        family = family_of(program.id());
        return std::ranges::any_of(
            family, [](pid_t member) { return read_about(member, "comm") == "awaiting\n"; });
    };
    eventually([&] { return has_waiting_bot() || !process_lives(program.id()); });
    if (!has_waiting_bot()) return false;
    for (const pid_t member : family) ::kill(member, SIGSTOP);
    std::this_thread::sleep_for(time);
    for (const pid_t member : family) ::kill(member, SIGCONT);
    return true;
}

}  // namespace sungka::test
