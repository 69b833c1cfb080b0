/// Plays pairs for every arena that announces a run on one NATS server.
#pragma once

#include <stop_token>

#include "arena/process/channel.hpp"
#include "arena/remote/worker_settings.hpp"

namespace sungka::arena {

/// Returns when it is asked to stop, with its pairs in play handed back.
/// `launcher` is a SandboxLauncher if the settings have a sandbox.
void run_worker(const WorkerSettings& settings, Launcher& launcher, const std::stop_token& stop);

}  // namespace sungka::arena
