#include "arena/remote/nats.hpp"

#include <span>

#include <fmt/core.h>
#include <nats/nats.h>

#include "arena/base/log.hpp"
#include "arena/model/json_forms.hpp"

namespace sungka::arena {
namespace {

constexpr int connect_wait_ms = 5000;
constexpr int reconnect_wait_ms = 500;
constexpr int ping_interval_ms = 10'000;

std::string reason_for(natsStatus status) {
    natsStatus last = NATS_OK;
    const std::string_view text = nats_GetLastError(&last);
    // libnats starts the text with its own source line: "(conn.c:123): ".
    const std::size_t start = text.find("): ");
    if (last != status || start == std::string_view::npos) return natsStatus_GetText(status);
    return std::string(text.substr(start + 3));
}

void set_security(natsOptions* options, const NatsSettings& settings) {
    // The library ignores the scheme, and would send a password to a server that offers no TLS.
    const bool secure =
        settings.has_tls_scheme() || !settings.authority.empty() || !settings.certificate.empty();
    check_nats(natsOptions_SetSecure(options, secure));
    if (!settings.authority.empty()) {
        check_nats(natsOptions_LoadCATrustedCertificates(options, settings.authority.c_str()));
    }
    if (!settings.certificate.empty()) {
        check_nats(natsOptions_LoadCertificatesChain(options, settings.certificate.c_str(),
                                                     settings.key.c_str()));
    }
    if (!settings.credentials.empty()) {
        check_nats(natsOptions_SetUserCredentialsFromFiles(options, settings.credentials.c_str(),
                                                           nullptr));
    }
}

/// libnats puts a login into its JSON greeting without escaping it.
std::string json_escaped(std::string_view text) {
    const std::string quoted = json_text(text);
    return quoted.substr(1, quoted.size() - 2);
}

/// The login is never passed in the URL: libnats 3.4 decodes nothing there, and 3.10 quotes it in
/// its errors.
void set_login(natsOptions* options, const NatsLogin& login) {
    const std::string user = json_escaped(login.user);
    if (login.password) {
        const std::string password = json_escaped(*login.password);
        check_nats(natsOptions_SetUserInfo(options, user.c_str(), password.c_str()));
    } else if (!user.empty()) {
        check_nats(natsOptions_SetToken(options, user.c_str()));
    }
}

void set_handlers(natsOptions* options, std::promise<void>& closed) {
    const auto on_loss = [](natsConnection* connection, void* /*closure*/) {
        if (natsConnection_IsClosed(connection)) return;
        log::warn("the NATS server is gone. Waiting for it to come back");
    };
    const auto on_return = [](natsConnection* /*connection*/, void* /*closure*/) {
        log::info("The NATS server is back");
    };
    const auto on_error = [](natsConnection* /*connection*/, natsSubscription* /*subscription*/,
                             natsStatus status, void* /*closure*/) {
        log::warn(fmt::format("the NATS server reports: {}", natsStatus_GetText(status)));
    };
    const auto on_close = [](natsConnection* /*connection*/, void* promise) {
        std::promise(std::move(*static_cast<std::promise<void>*>(promise))).set_value();
    };
    check_nats(natsOptions_SetClosedCB(options, on_close, &closed));
    check_nats(natsOptions_SetDisconnectedCB(options, on_loss, nullptr));
    check_nats(natsOptions_SetReconnectedCB(options, on_return, nullptr));
    check_nats(natsOptions_SetErrorHandler(options, on_error, nullptr));
}

natsConnection* connect(const NatsSettings& settings, const std::string& client_name,
                        std::promise<void>& closed) {
    natsOptions* options = nullptr;
    check_nats(natsOptions_Create(&options));
    const NatsOwned<natsOptions> owner(options, natsOptions_Destroy);
    check_nats(natsOptions_SetURL(options, ("nats://" + settings.host_and_port()).c_str()));
    check_nats(natsOptions_SetName(options, client_name.c_str()));
    check_nats(natsOptions_SetTimeout(options, connect_wait_ms));
    check_nats(natsOptions_SetMaxReconnect(options, -1));
    check_nats(natsOptions_SetReconnectWait(options, reconnect_wait_ms));
    check_nats(natsOptions_SetPingInterval(options, ping_interval_ms));
    check_nats(natsOptions_SetSendAsap(options, true));
    set_security(options, settings);
    set_handlers(options, closed);

    natsConnection* connection = nullptr;
    natsStatus status = NATS_OK;
    for (const NatsLogin& login : settings.logins()) {
        set_login(options, login);
        status = natsConnection_Connect(&connection, options);
        if (status != NATS_CONNECTION_AUTH_FAILED) break;
    }
    if (status == NATS_INVALID_ARG) throw NatsError("write it as nats://[USER:PASSWORD@]HOST:PORT");
    check_nats(status);
    return connection;
}

}  // namespace

void check_nats(int status) {
    if (status != NATS_OK) throw NatsError(reason_for(static_cast<natsStatus>(status)));
}

Message::Message(natsMsg* message) : message_(message, natsMsg_Destroy) {}

std::string_view Message::data() const {
    return {natsMsg_GetData(message_.get()),
            static_cast<std::size_t>(natsMsg_GetDataLength(message_.get()))};
}

void Message::acknowledge() const {
    natsMsg_Ack(message_.get(), nullptr);
}

void Message::hand_back() const {
    natsMsg_Nak(message_.get(), nullptr);
}

void Message::mark_in_progress() const {
    natsMsg_InProgress(message_.get(), nullptr);
}

Nats::Nats(const NatsSettings& settings, const std::string& client_name)
    : connection_(nullptr, natsConnection_Destroy) {
    try {
        connection_.reset(connect(settings, client_name, closing_));
    } catch (const NatsError& error) {
        throw InputError(fmt::format("cannot join the NATS server at {}: {}",
                                     settings.host_and_port(), error.what()));
    }
}

// The library's thread writes to our log until its last handler has run. nats_Close would wait for
// that too, but after TLS it frees a part of OpenSSL that OpenSSL frees again.
Nats::~Nats() {
    natsConnection_Close(handle());
    closed_.wait();
}

bool Nats::connected() const {
    const natsConnStatus status = natsConnection_Status(handle());
    if (status != NATS_CONN_STATUS_CLOSED) return status == NATS_CONN_STATUS_CONNECTED;
    const char* reason = nullptr;
    throw MachineError(
        fmt::format("the NATS server has closed the connection: {}",
                    natsStatus_GetText(natsConnection_GetLastError(handle(), &reason))));
}

bool Nats::is_cluster() const {
    char** urls = nullptr;
    int count = 0;
    check_nats(natsConnection_GetDiscoveredServers(handle(), &urls, &count));
    for (char* url : std::span(urls, count)) std::free(url);
    std::free(static_cast<void*>(urls));
    return count > 0;
}

std::size_t Nats::largest_message() const {
    return natsConnection_GetMaxPayload(handle());
}

void Nats::broadcast(const std::string& subject, std::string_view text) const {
    if (natsConnection_IsReconnecting(handle())) return;  // it would be sent late
    natsConnection_Publish(handle(), subject.c_str(), text.data(), static_cast<int>(text.size()));
}

Inbox::Inbox(const Nats& nats, const std::string& subject)
    : subscription_(nullptr, natsSubscription_Destroy) {
    natsSubscription* subscription = nullptr;
    check_nats(natsConnection_SubscribeSync(&subscription, nats.handle(), subject.c_str()));
    subscription_.reset(subscription);
}

std::optional<Message> Inbox::next(std::chrono::milliseconds wait) {
    natsMsg* message = nullptr;
    if (natsSubscription_NextMsg(&message, subscription_.get(), wait.count()) != NATS_OK) {
        return std::nullopt;
    }
    return Message(message);
}

}  // namespace sungka::arena
