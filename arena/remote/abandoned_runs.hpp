/// Deleting the streams that killed arenas left on the server. An arena that was only suspended
/// finds its queue gone and makes another, so a mistake here costs no more than its pairs in play.
#pragma once

#include <stop_token>

#include "arena/remote/wire.hpp"

namespace sungka::arena {

/// Sends the workers of that run away, and deletes its streams.
void close_run(const Nats& nats, JetStream& jetstream, const RunNames& names);

/// Closes the runs whose streams have expired.
void close_expired_runs(const Nats& nats, JetStream& jetstream);

/// Listens for some seconds, closes the runs that were not announced, and counts them.
int close_silent_runs(const Nats& nats, JetStream& jetstream, const std::stop_token& stop);

}  // namespace sungka::arena
