/// Making, sizing and expiring the streams of NATS JetStream. A failure is a NatsError.
#pragma once

#include "arena/remote/jetstream.hpp"

struct jsStreamConfig;

namespace sungka::arena {

/// How long a stream's messages are kept after its owner last renewed the lease.
inline constexpr std::chrono::hours stream_lease{1};

inline constexpr int most_replicas = 3;

/// A stream that we have made. It has one replica where the server cannot give more. The stream
/// stays on the server when the object is destroyed.
class Stream {
public:
    /// The system's clock, because the server's clock keeps running while this machine sleeps.
    using Clock = std::chrono::system_clock;

    enum class Keeping { until_acknowledged, until_deleted };

    Stream(JetStream& jetstream, std::string name, std::string subjects, Keeping keeping,
           int replicas = most_replicas);
    Stream(const Stream&) = delete;

    /// Makes room for this many bytes in all. It acts only in an account that requires a stream to
    /// state its size, which the server then sets aside.
    void reserve(std::int64_t bytes);

    /// Deletes the messages whose subjects match.
    void purge(const std::string& subjects);

    /// Postpones the expiry of its messages, when that is due. False if some may have expired.
    bool renew_lease(Clock::time_point now = Clock::now());

private:
    struct Limits {
        int replicas = 1;
        std::int64_t bytes = -1;  ///< negative for none
        std::chrono::nanoseconds age = stream_lease;
    };

    void create();
    void update(const Limits& limits);
    jsStreamConfig config_with(const Limits& limits);

    JetStream& jetstream_;
    const std::string name_;
    const std::string subjects_;
    const char* pattern_ = subjects_.c_str();
    const Keeping keeping_;
    const Clock::time_point created_ = Clock::now();
    Limits limits_;
};

struct ListedStream {
    std::string name;
    bool has_expired = false;  ///< its lease ran out long before the newest stream was made
};

/// All streams of the account.
std::vector<ListedStream> list_streams(JetStream& jetstream);

/// Does nothing if the stream does not exist.
void delete_stream(JetStream& jetstream, const std::string& name);

}  // namespace sungka::arena
