/// What a command needs before it runs bots: the launcher that its Plan asks for, and the signals.
#pragma once

#include <memory>

#include "arena/base/stop_signals.hpp"
#include "arena/model/plan.hpp"
#include "arena/process/channel.hpp"

namespace sungka::arena {

class SandboxLauncher;

/// The launcher forks, so make this before any thread.
class Venue {
public:
    /// A sandbox is tried first, and hides `folder` and the plan's bots from each other.
    /// Throws InputError if it is weaker than the plan accepts.
    Venue(const Plan& plan, const std::string& folder);

    Launcher& launcher() const { return *launcher_; }
    const StopSignals& signals() const { return signals_; }

    /// Only if the plan has a sandbox.
    SandboxLauncher& sandbox() const;

private:
    std::unique_ptr<Launcher> launcher_;
    StopSignals signals_;
};

}  // namespace sungka::arena
