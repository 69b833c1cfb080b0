/// What the owner of a machine allows its worker.
#pragma once

#include <optional>

#include "arena/model/sandbox_settings.hpp"
#include "arena/remote/nats_settings.hpp"

namespace sungka::arena {

struct WorkerSettings {
    NatsSettings nats;
    std::string name;
    int cores = 1;
    bool affinity = false;
    std::string cache;  ///< absolute
    int cache_mb = 8192;

    /// These limits apply to runs that have none, and are the most that a run may ask for.
    std::optional<SandboxSettings> sandbox;
};

}  // namespace sungka::arena
