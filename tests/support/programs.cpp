#include "tests/support/programs.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <thread>
#include <utility>

#include "tests/support/paths.hpp"

namespace sungka::test {

Command operator+(Command left, const Command& right) {
    left.insert(left.end(), right.begin(), right.end());
    return left;
}

std::string built(const std::string& name) {
    return build_path("bin/" + name);
}

std::string python() {
    return SUNGKA_PYTHON;
}

std::string mock_bot(const std::string& arguments) {
    return python() + " -S '" + source_path("tests/mocks/mock_bot.py") + "' " + arguments;
}

Running::Running(const Command& command, const std::string& dir, const std::string& input) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, 0, streams_.write("0", input).c_str(), O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&actions, 1, streams_.write("1", "").c_str(), O_WRONLY, 0);
    posix_spawn_file_actions_addopen(&actions, 2, streams_.write("2", "").c_str(), O_WRONLY, 0);
    posix_spawn_file_actions_addclosefrom_np(&actions, 3);
    posix_spawn_file_actions_addchdir_np(&actions, dir.c_str());
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    sigset_t ignored_by_us;
    sigemptyset(&ignored_by_us);
    sigaddset(&ignored_by_us, SIGPIPE);
    posix_spawnattr_setsigdefault(&attributes, &ignored_by_us);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);

    std::vector<char*> words;
    for (const std::string& word : command) words.push_back(const_cast<char*>(word.c_str()));
    words.push_back(nullptr);
    const int error = posix_spawnp(&id_, words[0], &actions, &attributes, words.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) throw std::runtime_error("cannot run " + command[0]);
}

Running::~Running() {
    if (id_ < 0) return;
    signal(SIGKILL);
    wait();
}

std::string Running::errors_so_far() const {
    return read_text(streams_.path("2"));
}

void Running::signal(int number) const {
    ::kill(-id_, number);  // to the whole group, as a terminal does
}

Finished Running::wait() {
    int status = 0;
    ::waitpid(std::exchange(id_, -1), &status, 0);
    return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
            read_text(streams_.path("1")), errors_so_far()};
}

bool eventually(const std::function<bool()>& condition) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(2);
    while (!condition()) {
        if (std::chrono::steady_clock::now() > deadline) return false;
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    return true;
}

bool process_lives(pid_t id) {
    const std::string status = read_text("/proc/" + std::to_string(id) + "/stat");
    return !status.empty() && status.find(") Z ") == std::string::npos;
}

}  // namespace sungka::test
