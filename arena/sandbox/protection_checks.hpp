/// Finds out which protections hold on this machine, by trying each with a small bounded script.
#pragma once

#include "arena/sandbox/sandbox_launcher.hpp"

namespace sungka::arena {

struct ProtectionResult {
    Protection protection;
    std::string_view promise;
    bool holds = false;
    std::string fix;  ///< empty if it holds
};

/// Returns one result for each protection.
std::vector<ProtectionResult> try_protections(SandboxLauncher& launcher);

/// Warns of each missing protection that the launcher's settings accept, and throws InputError
/// if any other is missing.
void require_protections(SandboxLauncher& launcher);

}  // namespace sungka::arena
