/// Finds the bot among the programs that a project's own build has made.
#pragma once

#include <stop_token>

#include "arena/process/channel.hpp"
#include "arena/submission/builder.hpp"

namespace sungka::arena {

struct ProgramChoice {
    std::string program;  ///< relative to the built folder; empty if there is a problem
    std::string problem;
    std::string fix;
    bool is_unclear = false;  ///< there are several bots, so another build would only be a guess
    bool is_guess = false;    ///< it is the only program, but was not made from the entry point
};

/// Takes the program that the manifest names, or else the one that answers "ugi". Throws Stopped.
ProgramChoice choose_program(const Built& built, const Unpacked& source, const BuildPlan& plan,
                             Launcher& launcher, Duration timeout, const std::stop_token& stop);

}  // namespace sungka::arena
