/// The few files that make the sandbox an ordinary machine for libraries: one with a user who has a
/// name, a host name that resolves, and as many CPUs as the program may use.
#pragma once

#include <string>
#include <vector>

#include "arena/base/descriptor.hpp"

namespace sungka::arena {

inline constexpr const char* sandbox_user = "bot";

/// The files' contents, on descriptors that bubblewrap must inherit.
class SystemFiles {
public:
    /// The CPUs are those of the calling thread.
    SystemFiles();

    /// Bubblewrap's arguments that make the user, the host name and the files.
    const std::vector<std::string>& arguments() const { return arguments_; }
    std::vector<int> descriptors() const;

private:
    void add(const char* path, const std::string& text);

    std::vector<std::string> arguments_;
    std::vector<Descriptor> files_;
};

}  // namespace sungka::arena
