/// The streams and work queues of NATS JetStream. A failure is a NatsError.
#pragma once

#include <span>
#include <vector>

#include "arena/remote/nats.hpp"

struct __jsCtx;

namespace sungka::arena {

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
};

/// For one thread at a time.
class JetStream {
public:
    enum class Keeping { until_acknowledged, for_good };

    explicit JetStream(const Nats& nats);
    JetStream(const JetStream&) = delete;

    void add_stream(const std::string& name, const std::string& subjects, Keeping keeping);

    /// It is no error if there is none.
    void delete_stream(const std::string& name);

    /// A message whose taker falls silent for `redelivery` goes to another.
    void add_queue(const QueueName& queue, std::chrono::seconds redelivery);

    /// The messages that wait or are being worked on; empty if the server has no such queue.
    std::optional<std::size_t> backlog(const QueueName& queue);

    /// Throws InputError if the text would not fit in one message.
    void require_fit(std::string_view text) const;

    /// Returns once the server has stored them all. Failing that, it may have stored some.
    void store(std::span<const Letter> letters);

    Message read_last(const std::string& stream, const std::string& subject);

    __jsCtx* handle() const { return context_.get(); }

private:
    void await_receipts();

    const Nats& nats_;
    std::string refusal_;  ///< the library's thread sets it while receipts are awaited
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
