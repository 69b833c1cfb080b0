#include "arena/remote/abandoned_runs.hpp"

#include <set>

#include "arena/base/digest.hpp"
#include "arena/remote/stream.hpp"

namespace sungka::arena {
namespace {

constexpr auto listening_time = 10 * heartbeat;

void announce_end(const Nats& nats, const std::string& id) {
    nats.broadcast(announcements_subject, encode(Announcement{.id = id, .ended = true}));
}

/// The ids of the announced runs. Empty if we cannot receive announcements, which we test by
/// sending one ourselves.
std::optional<std::set<std::string>> hear_runs(const Nats& nats, const std::stop_token& stop) {
    Inbox announcements(nats, announcements_subject);
    const std::string echo = fresh_seed();
    std::set<std::string> heard;
    const auto listen = [&] {
        if (stop.stop_requested()) throw Stopped();
        try {
            const auto message = announcements.next(heartbeat);
            if (message) heard.insert(decode_announcement(message->data()).id);

        } catch (const InputError&) {
            // Ignore a message that is not from an arena.
        }
    };
    const auto end = std::chrono::steady_clock::now() + listening_time;
    while (std::chrono::steady_clock::now() < end) listen();
    announce_end(nats, echo);
    while (!heard.contains(echo) && std::chrono::steady_clock::now() < end + listening_time) {
        listen();
    }
    return heard.contains(echo) ? std::optional(heard) : std::nullopt;
}

}  // namespace

void close_run(const Nats& nats, JetStream& jetstream, const RunNames& names) {
    announce_end(nats, names.id);
    delete_stream(jetstream, names.work_stream);
    delete_stream(jetstream, names.file_stream);
}

void close_expired_runs(const Nats& nats, JetStream& jetstream) {
    for (const ListedStream& stream : list_streams(jetstream)) {
        const auto id = run_of_stream(stream.name);
        if (id && stream.has_expired) close_run(nats, jetstream, RunNames(*id));
    }
}

int close_silent_runs(const Nats& nats, JetStream& jetstream, const std::stop_token& stop) {
    std::set<std::string> ids;
    for (const ListedStream& stream : list_streams(jetstream)) {
        if (const auto id = run_of_stream(stream.name)) ids.insert(*id);
    }
    if (ids.empty()) return 0;
    const auto heard = hear_runs(nats, stop);
    if (!heard) return 0;
    std::erase_if(ids, [&](const std::string& id) { return heard->contains(id); });
    for (const std::string& id : ids) close_run(nats, jetstream, RunNames(id));
    return static_cast<int>(ids.size());
}

}  // namespace sungka::arena
