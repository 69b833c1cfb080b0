/// The ways a command can fail. Bad input is the engine's InputError.
#pragma once

#include <stdexcept>
#include <string>

#include <sungka/error.hpp>

namespace sungka::arena {

/// The machine is out of disk space, descriptors or memory. This never makes a bot forfeit.
class MachineError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Thrown to unwind work that was asked to stop.
class Stopped : public std::exception {};

/// Whether an `errno` value is the machine's fault rather than the user's or a bot's.
bool is_machine_fault(int error_number);

/// Throws "`what`: the system's reason", as a MachineError or an InputError.
[[noreturn]] void throw_system_error(const std::string& what, int error_number);

/// Runs `work`, and puts `place` before the message of any InputError.
template <class Work>
auto at_place(const std::string& place, Work work) {
    try {
        return work();
    } catch (const InputError& error) {
        throw InputError(place + ": " + error.what());
    }
}

}  // namespace sungka::arena
