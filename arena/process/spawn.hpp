/// Starting a child with Boost.Process, which is slow to compile and so stays in one file.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "arena/process/enclosure.hpp"

namespace sungka::arena {

/// What a child gets from us, besides its streams.
struct Inheritance {
    std::optional<std::vector<std::string>> environment;  ///< NAME=VALUE words; by default, ours
    std::vector<int> descriptors;                         ///< they keep their numbers
};

/// `command[0]` is a path. `streams` become the child's input, output and error output. The child
/// dies with the calling thread. The caller must reap it. Throws InputError if this program cannot
/// be run, and MachineError if no program can.
pid_t spawn(const std::vector<std::string>& command, const std::string& dir,
            const std::array<int, 3>& streams, Enclosure& enclosure,
            const Inheritance& inheritance);

}  // namespace sungka::arena
