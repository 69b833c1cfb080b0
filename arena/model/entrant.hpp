/// A bot as it enters a run: a program with options and limits.
#pragma once

#include <string>
#include <vector>

#include "arena/model/time_control.hpp"
#include "protocol/messages.hpp"

namespace sungka::arena {

/// A file or folder of a bot, as it was when the run was planned.
struct BotFile {
    std::string path;  ///< absolute
    std::string sha256;

    bool operator==(const BotFile&) const = default;
};

struct Program {
    std::vector<std::string> command;  ///< the first word is an absolute path
    std::string dir;                   ///< absolute; the program runs here
    std::vector<BotFile> files;

    /// Of the files' contents and the command's other words. Moving the files keeps it.
    std::string hash;

    bool operator==(const Program&) const = default;
};

struct Entrant {
    std::string name;
    Program program;
    std::vector<OptionSetting> options;  ///< in the order in which they are sent
    BotLimits limits;
    int cores = 1;

    /// Equal for entrants that play the same: a hash of program, options and limits.
    std::string identity() const;
};

/// Sets an option in its place, or at the end. Names ignore letter case.
void set_option(std::vector<OptionSetting>& options, const OptionSetting& setting);

}  // namespace sungka::arena
