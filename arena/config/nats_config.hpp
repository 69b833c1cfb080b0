/// The settings of --nats and of a worker. No error quotes a URL, which may hold a password.
#pragma once

#include "arena/config/settings.hpp"
#include "arena/remote/worker_settings.hpp"

namespace sungka::arena {

inline constexpr Key worker_keys[] = {
    {"concurrency", "N|auto", "cores to keep busy, as a rule one for a game (default auto: all)"},
    {"affinity", "", "keep each game on its own cores, which is faster and steadier"},
    {"name", "NAME", "what arenas call this worker (default: the host's name and a number)"},
    {"cache", "DIR", "where bots' files are kept (default ~/.cache/sungka/files)"},
    {"no-sandbox", "", "let every arena on the server run programs here as you"},
};

/// Empty without `nats`.
std::optional<NatsSettings> read_nats_settings(const Settings& settings);

WorkerSettings read_worker_settings(const Settings& settings);

}  // namespace sungka::arena
