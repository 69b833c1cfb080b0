/// The exception for input that cannot be accepted.
#pragma once

#include <stdexcept>

namespace sungka {

/// Bad rules, positions, moves, options or files. `what()` is one line that names the cause.
class InputError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

}  // namespace sungka
