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

/// As `check_nats`, for a call that also gave a jsErrCode.
void check_jetstream(int status, int cause);

/// One subject of a work-queue stream, with the consumer through which all its readers take turns.
struct QueueName {
    std::string stream;
    std::string consumer;
    std::string subject;
};

struct Letter {
    std::string subject;
    std::string id;  ///< the server drops a letter whose id it has lately stored; may be empty
    std::string text;

    /// At least what it takes up on the server.
    std::int64_t stored_size() const { return std::ssize(subject) + std::ssize(text) + 256; }
};

/// For one thread at a time.
class JetStream {
public:
    explicit JetStream(const Nats& nats);
    JetStream(const JetStream&) = delete;

    /// A message whose taker falls silent for `redelivery` goes to another.
    void add_queue(const QueueName& queue, std::chrono::seconds redelivery);

    /// The messages that wait or are being worked on; empty if the server has no such queue.
    std::optional<std::size_t> backlog(const QueueName& queue);

    /// Throws InputError if the text would not fit in one message.
    void require_fit(std::string_view text) const;

    /// Returns once the server has stored them all. Failing that, it may have stored some.
    void store(std::span<const Letter> letters);

    /// At least what all the letters so far take up on the server.
    std::int64_t bytes_sent() const { return bytes_sent_; }

    Message read_last(const std::string& stream, const std::string& subject);

    __jsCtx* handle() const { return context_.get(); }

private:
    struct Refusal {
        std::string text;
        int cause = 0;
    };

    void await_receipts();

    const Nats& nats_;
    Refusal refusal_;  ///< the library's thread sets it while receipts are awaited
    std::int64_t bytes_sent_ = 0;
    NatsOwned<__jsCtx> context_;
};

class QueueReader {
public:
    QueueReader(JetStream& jetstream, const QueueName& queue);

    /// Waits up to `wait` for the first.
    std::vector<Message> take(int most, std::chrono::milliseconds wait);

private:
    NatsOwned<__natsSubscription> subscription_;
};

}  // namespace sungka::arena
