/// What a command needs before it runs bots: the launcher that its Plan asks for, and the signals.
#pragma once

#include <memory>

#include "arena/base/stop_signals.hpp"
#include "arena/model/plan.hpp"
#include "arena/process/local_launcher.hpp"

namespace sungka::arena {

/// The launcher forks, so make this before any thread.
class Venue {
public:
    explicit Venue(const Plan& /*plan*/) : launcher_(std::make_unique<LocalLauncher>()) {}

    Launcher& launcher() const { return *launcher_; }
    const StopSignals& signals() const { return signals_; }

private:
    std::unique_ptr<Launcher> launcher_;
    StopSignals signals_;
};

}  // namespace sungka::arena
