/// A pipe whose ends no child inherits by accident.
#pragma once

#include <fcntl.h>

#include <cerrno>

#include "arena/base/descriptor.hpp"
#include "arena/base/errors.hpp"

namespace sungka::arena {

struct Pipe {
    Descriptor read_end;
    Descriptor write_end;
};

inline Pipe make_pipe() {
    int ends[2];
    if (::pipe2(ends, O_CLOEXEC) != 0) throw_system_error("cannot make a pipe", errno);
    return {Descriptor(ends[0]), Descriptor(ends[1])};
}

}  // namespace sungka::arena
