/// The messages and work queues of NATS JetStream. A failure is a NatsError.
#pragma once

#include <span>
#include <vector>

#include "arena/remote/nats.hpp"

struct __jsCtx;

namespace sungka::arena {

/// The server, or our account on it, has no room for more.
class StoreFull : public NatsError {
public:
    using NatsError::NatsError;
};

/// Like `check_nats`, for a call that also returns a jsErrCode.
void check_jetstream(int status, int cause);

/// One subject of a work-queue stream, with the consumer through which all its readers take turns.
struct QueueName {
    std::string stream;
    std::string consumer;
    std::string subject;
};

struct OutgoingMessage {
    std::string subject;
    std::string id;  ///< the server drops a message with a recent id; may be empty
    std::string text;

    /// An upper bound on its size on the server.
    std::int64_t stored_size() const { return std::ssize(subject) + std::ssize(text) + 256; }
};

/// For one thread at a time.
class JetStream {
public:
    explicit JetStream(const Nats& nats);
    JetStream(const JetStream&) = delete;

    /// A message goes to another reader if its reader is silent for `redelivery`.
    void add_queue(const QueueName& queue, std::chrono::seconds redelivery);

    /// The messages that wait or are being worked on; empty if the server has no such queue.
    std::optional<std::size_t> backlog(const QueueName& queue);

    /// Throws InputError if the text would not fit in one message.
    void require_fit(std::string_view text) const;

    /// Returns once the server has stored them all. After an error, it may have stored some.
    void store(std::span<const OutgoingMessage> letters);

    /// An upper bound on the server space used by all messages sent so far.
    std::int64_t bytes_sent() const { return bytes_sent_; }

    Message read_last(const std::string& stream, const std::string& subject);

    __jsCtx* handle() const { return context_.get(); }

private:
    struct Refusal {
        std::string text;
        int cause = 0;
    };

    void await_acks();

    const Nats& nats_;
    Refusal refusal_;  ///< set by the library's thread during `await_acks`
    std::int64_t bytes_sent_ = 0;
    NatsOwned<__jsCtx> context_;
};

class QueueReader {
public:
    QueueReader(JetStream& jetstream, const QueueName& queue);

    /// Waits up to `wait` for the first message.
    std::vector<Message> take(int most, std::chrono::milliseconds wait);

private:
    NatsOwned<__natsSubscription> subscription_;
};

}  // namespace sungka::arena
