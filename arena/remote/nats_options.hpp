/// The settings of --nats and of a worker. No error quotes a URL, which may hold a password.
#pragma once

#include "arena/options/common_options.hpp"
#include "arena/options/settings.hpp"
#include "arena/remote/worker_settings.hpp"

namespace sungka::arena {

inline constexpr OptionSpec nats_flags[] = {
    {"nats", "URL|@FILE",
     "the NATS server that connects arenas and workers, or a file with its URL"},
    {"nats-creds", "FILE", "a NATS credentials file"},
    {"nats-ca", "FILE", "the CA certificate that verifies the NATS server"},
    {"nats-cert", "FILE", "our own certificate, if the NATS server asks for one"},
    {"nats-key", "FILE", "the private key of --nats-cert"},
};

inline constexpr OptionSpec worker_flags[] = {
    {"concurrency", "N|auto", "cores to keep busy, usually one for each game (default auto: all)"},
    affinity_flag,
    {"name", "NAME", "what arenas call this worker (default: the host's name and a number)"},
    {"cache", "DIR", "where bots' files are kept (default ~/.cache/sungka/files)"},
    {"cache-mb", "MB", "its size; the least recently used files go first (default 8192)"},
    {"no-sandbox", "", "let every arena on the server run programs here as you"},
};

/// Empty if `nats` is not set.
std::optional<NatsSettings> read_nats_settings(const Settings& settings);

WorkerSettings read_worker_settings(const Settings& settings);

}  // namespace sungka::arena
