/// Deleting the streams that killed arenas left on the server. An arena that was only suspended
/// finds its queue gone and makes another, so a mistake here loses only its pairs in play.
#pragma once

#include <stop_token>

#include "arena/remote/wire.hpp"

namespace sungka::arena {

/// Tells the workers that the run has ended, and deletes its streams.
void close_run(const Nats& nats, JetStream& jetstream, const RunNames& names);

/// Closes the runs whose streams have expired.
void close_expired_runs(const Nats& nats, JetStream& jetstream);

/// Listens for some seconds, closes the runs that were not announced, and returns how many.
int close_silent_runs(const Nats& nats, JetStream& jetstream, const std::stop_token& stop);

}  // namespace sungka::arena
