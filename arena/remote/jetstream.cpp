#include "arena/remote/jetstream.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>
#include <nats/nats.h>

namespace sungka::arena {
namespace {

/// Each idle slot of every worker is one waiting reader.
constexpr int most_waiting_readers = 100'000;

constexpr int ack_wait_ms = 5000;

/// Room for a message's headers, which count against the server's limit.
constexpr std::size_t header_room = 256;

bool means_full(int cause) {
    constexpr int causes[] = {JSAccountResourcesExceededErr, JSInsufficientResourcesErr,
                              JSStorageResourcesExceededErr, JSStreamMaxStreamBytesExceededErr,
                              JSMaximumStreamsLimitErr,      JSMaximumConsumersLimitErr};
    return std::ranges::count(causes, cause) > 0;
}

}  // namespace

void check_jetstream(int status, int cause) {
    try {
        check_nats(status);
    } catch (const NatsError& error) {
        if (means_full(cause)) throw StoreFull(error.what());
        throw;
    }
}

JetStream::JetStream(const Nats& nats) : nats_(nats), context_(nullptr, jsCtx_Destroy) {
    jsOptions options;
    jsOptions_Init(&options);
    options.PublishAsync.ErrHandlerClosure = &refusal_;
    options.PublishAsync.ErrHandler = [](jsCtx* /*context*/, jsPubAckErr* error, void* refusal) {
        *static_cast<Refusal*>(refusal) = {error->ErrText, error->ErrCode};
    };
    jsCtx* context = nullptr;
    check_nats(natsConnection_JetStream(&context, nats.handle(), &options));
    context_.reset(context);
}

void JetStream::add_queue(const QueueName& queue, std::chrono::seconds redelivery) {
    jsConsumerConfig config;
    jsConsumerConfig_Init(&config);
    config.Durable = queue.consumer.c_str();
    config.FilterSubject = queue.subject.c_str();
    config.AckPolicy = js_AckExplicit;
    config.AckWait = std::chrono::nanoseconds(redelivery).count();
    config.MaxAckPending = -1;
    config.MaxWaiting = most_waiting_readers;
    jsErrCode cause{};
    const natsStatus status =
        js_AddConsumer(nullptr, handle(), queue.stream.c_str(), &config, nullptr, &cause);
    check_jetstream(status, cause);
}

std::optional<std::size_t> JetStream::backlog(const QueueName& queue) {
    jsConsumerInfo* info = nullptr;
    jsErrCode cause{};
    const natsStatus status = js_GetConsumerInfo(&info, handle(), queue.stream.c_str(),
                                                 queue.consumer.c_str(), nullptr, &cause);
    if (cause == JSStreamNotFoundErr || cause == JSConsumerNotFoundErr) return std::nullopt;
    check_nats(status);
    const NatsOwned<jsConsumerInfo> owner(info, jsConsumerInfo_Destroy);
    return info->NumPending + info->NumAckPending;
}

void JetStream::require_fit(std::string_view text) const {
    if (text.size() + header_room <= nats_.largest_message()) return;
    throw InputError(
        fmt::format("a message of {} bytes exceeds the NATS server's max_payload", text.size()));
}

void JetStream::store(std::span<const OutgoingMessage> letters) {
    natsStatus status = NATS_OK;
    for (const OutgoingMessage& letter : letters) {
        bytes_sent_ += letter.stored_size();
        jsPubOptions options;
        jsPubOptions_Init(&options);
        if (!letter.id.empty()) options.MsgId = letter.id.c_str();
        status = js_PublishAsync(handle(), letter.subject.c_str(), letter.text.data(),
                                 static_cast<int>(letter.text.size()), &options);
        if (status != NATS_OK) break;
    }
    await_acks();
    check_nats(status);
}

void JetStream::await_acks() {
    jsPubOptions options;
    jsPubOptions_Init(&options);
    options.MaxWait = ack_wait_ms;
    const natsStatus status = js_PublishAsyncComplete(handle(), &options);
    if (status != NATS_OK) {
        // Forgets the missing acknowledgements, and waits only for one that is being read just now.
        natsMsgList missing{};
        js_PublishAsyncGetPendingList(&missing, handle());
        natsMsgList_Destroy(&missing);
        js_PublishAsyncComplete(handle(), nullptr);
    }
    const Refusal refusal = std::exchange(refusal_, {});
    if (means_full(refusal.cause)) throw StoreFull(refusal.text);
    if (!refusal.text.empty()) throw NatsError(refusal.text);
    check_nats(status);
}

Message JetStream::read_last(const std::string& stream, const std::string& subject) {
    natsMsg* message = nullptr;
    check_nats(
        js_GetLastMsg(&message, handle(), stream.c_str(), subject.c_str(), nullptr, nullptr));
    return Message(message);
}

QueueReader::QueueReader(JetStream& jetstream, const QueueName& queue)
    : subscription_(nullptr, natsSubscription_Destroy) {
    jsSubOptions options;
    jsSubOptions_Init(&options);
    options.Stream = queue.stream.c_str();
    options.Consumer = queue.consumer.c_str();
    natsSubscription* subscription = nullptr;
    check_nats(js_PullSubscribe(&subscription, jetstream.handle(), queue.subject.c_str(),
                                queue.consumer.c_str(), nullptr, &options, nullptr));
    subscription_.reset(subscription);
}

std::vector<Message> QueueReader::take(int most, std::chrono::milliseconds wait) {
    natsMsgList list{};
    const natsStatus status =
        natsSubscription_Fetch(&list, subscription_.get(), most, wait.count(), nullptr);
    if (status != NATS_TIMEOUT && status != NATS_NOT_FOUND) check_nats(status);
    std::vector<Message> messages;
    messages.reserve(list.Count);
    for (natsMsg*& message : std::span(list.Msgs, list.Count)) {
        messages.emplace_back(std::exchange(message, nullptr));
    }
    natsMsgList_Destroy(&list);
    return messages;
}

}  // namespace sungka::arena
