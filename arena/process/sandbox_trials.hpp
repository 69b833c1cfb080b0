/// Finds out which protections hold on this machine, by trying each with a small bounded script.
#pragma once

#include "arena/process/sandbox_launcher.hpp"

namespace sungka::arena {

struct TrialResult {
    Protection protection;
    std::string_view promise;
    bool holds = false;
    std::string mend;  ///< empty if it holds
};

/// One for each protection. It sets a variable of the environment, so call it before any thread.
std::vector<TrialResult> try_protections(SandboxLauncher& launcher);

/// Warns of each missing protection that the launcher's settings accept, and throws InputError
/// if any other is missing.
void require_protections(SandboxLauncher& launcher);

/// A sandbox whose protections were required, or a plain launcher if there are no settings.
std::unique_ptr<Launcher> make_launcher(const std::optional<SandboxSettings>& sandbox,
                                        std::vector<std::string> hidden);

}  // namespace sungka::arena
