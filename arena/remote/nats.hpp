/// A connection to NATS and its plain messages: libnats with destructors and exceptions.
#pragma once

#include <chrono>
#include <future>
#include <memory>
#include <optional>
#include <string_view>

#include "arena/base/errors.hpp"
#include "arena/remote/nats_settings.hpp"

// libnats's own names for these.
struct __natsConnection;
struct __natsMsg;
struct __natsSubscription;

namespace sungka::arena {

/// A call failed that may succeed later, as when the server is restarting.
class NatsError : public MachineError {
public:
    using MachineError::MachineError;
};

template <class Object>
using NatsOwned = std::unique_ptr<Object, void (*)(Object*)>;

/// Throws NatsError unless `status`, a natsStatus, is a success.
void check_nats(int status);

class Message {
public:
    explicit Message(__natsMsg* message);

    std::string_view data() const;

    // For a message from a queue. If one of these replies is lost, the message is delivered again.
    void acknowledge() const;
    void hand_back() const;
    void mark_in_progress() const;

private:
    NatsOwned<__natsMsg> message_;
};

/// Any thread may use it. Once made, it reconnects for as long as it lives.
class Nats {
public:
    /// Throws InputError if the server cannot be reached, or rejects us.
    Nats(const NatsSettings& settings, const std::string& client_name);
    ~Nats();

    /// Throws MachineError if the server has closed the connection permanently.
    bool connected() const;

    /// Whether the server has announced other servers.
    bool is_cluster() const;

    std::size_t largest_message() const;

    /// Sends to the current subscribers. Delivery is not guaranteed.
    void broadcast(const std::string& subject, std::string_view text) const;

    __natsConnection* handle() const { return connection_.get(); }

private:
    std::promise<void> closing_;
    std::future<void> closed_ = closing_.get_future();
    NatsOwned<__natsConnection> connection_;
};

/// Collects the broadcasts on a subject.
class Inbox {
public:
    Inbox(const Nats& nats, const std::string& subject);

    std::optional<Message> next(std::chrono::milliseconds wait = {});

private:
    NatsOwned<__natsSubscription> subscription_;
};

}  // namespace sungka::arena
