/// Running our executables as a user would.
#pragma once

#include <sys/types.h>

#include <functional>
#include <string>
#include <vector>

#include "tests/support/files.hpp"

namespace sungka::test {

using Command = std::vector<std::string>;

Command operator+(Command left, const Command& right);

/// The path of a program of this build, such as "sungka".
std::string built(const std::string& name);

/// The system's Python, as one word of a command line.
std::string python();

/// A BOT string for tests/mocks/mock_bot.py with these arguments.
std::string mock_bot(const std::string& arguments = "");

struct Finished {
    int status = -1;  ///< 128 + N after signal N
    std::string output;
    std::string errors;
};

/// A program in its own process group. It is killed if it is still running at the end.
class Running {
public:
    Running(const Command& command, const std::string& dir, const std::string& input = "");
    ~Running();

    pid_t id() const { return id_; }
    std::string errors_so_far() const;
    void signal(int number) const;
    Finished wait();

private:
    Scratch streams_;
    pid_t id_ = -1;
};

/// Polls `condition` for up to two minutes, which is long even for a loaded machine.
bool eventually(const std::function<bool()>& condition);

bool process_lives(pid_t id);

}  // namespace sungka::test
