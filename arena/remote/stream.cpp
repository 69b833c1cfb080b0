#include "arena/remote/stream.hpp"

#include <nats/nats.h>

#include "arena/base/files.hpp"

namespace sungka::arena {
namespace {

using std::chrono::nanoseconds;

constexpr std::int64_t first_size = mebibyte;
constexpr std::chrono::minutes renewal_interval{5};

}  // namespace

Stream::Stream(JetStream& jetstream, std::string name, std::string subjects, Keeping keeping,
               int replicas)
    : jetstream_(jetstream),
      name_(std::move(name)),
      subjects_(std::move(subjects)),
      keeping_(keeping),
      limits_{.replicas = replicas} {
    create();
}

void Stream::create() {
    while (true) {
        jsStreamConfig config = config_with(limits_);
        jsErrCode cause{};
        const natsStatus status =
            js_AddStream(nullptr, jetstream_.handle(), &config, nullptr, &cause);
        if (status == NATS_NO_RESPONDERS) {
            throw NatsError("JetStream is off. Start the server with -js");
        }
        if (cause == JSStreamMaxBytesRequiredErr && limits_.bytes < 0) {
            limits_.bytes = first_size;
        } else if (cause != 0 && cause != JSClusterNotAvailErr && limits_.replicas > 1) {
            limits_.replicas = 1;  // a single server, a small cluster, or the account's limits
        } else {
            return check_jetstream(status, cause);
        }
    }
}

void Stream::reserve(std::int64_t bytes) {
    if (limits_.bytes < 0 || bytes <= limits_.bytes) return;
    Limits limits = limits_;
    try {
        limits.bytes = bytes + bytes / 4;  // so that a growing stream is seldom updated
        update(limits);
    } catch (const StoreFull&) {
        limits.bytes = bytes;
        update(limits);
    }
}

void Stream::purge(const std::string& subjects) {
    jsOptions options;
    jsOptions_Init(&options);
    options.Stream.Purge.Subject = subjects.c_str();
    jsErrCode cause{};
    const natsStatus status = js_PurgeStream(jetstream_.handle(), name_.c_str(), &options, &cause);
    check_jetstream(status, cause);
}

// JetStream expires a message at a fixed age, so the owner keeps raising that age while it runs.
bool Stream::renew_lease(Clock::time_point now) {
    const nanoseconds left = created_ + limits_.age - now;
    if (left < renewal_interval) return false;
    if (left > stream_lease - renewal_interval) return true;
    Limits limits = limits_;
    limits.age = now - created_ + stream_lease;
    update(limits);
    return true;
}

void Stream::update(const Limits& limits) {
    jsStreamConfig config = config_with(limits);
    jsErrCode cause{};
    const natsStatus status =
        js_UpdateStream(nullptr, jetstream_.handle(), &config, nullptr, &cause);
    check_jetstream(status, cause);
    limits_ = limits;
}

jsStreamConfig Stream::config_with(const Limits& limits) {
    jsStreamConfig config;
    jsStreamConfig_Init(&config);
    config.Name = name_.c_str();
    config.Subjects = &pattern_;
    config.SubjectsLen = 1;
    config.Retention = keeping_ == Keeping::until_deleted ? js_LimitsPolicy : js_WorkQueuePolicy;
    config.Discard = js_DiscardNew;  // a full stream must refuse, and not drop what it holds
    config.Replicas = limits.replicas;
    config.MaxBytes = limits.bytes;
    config.MaxAge = limits.age.count();
    return config;
}

std::vector<ListedStream> list_streams(JetStream& jetstream) {
    jsStreamInfoList* list = nullptr;
    const natsStatus status = js_Streams(&list, jetstream.handle(), nullptr, nullptr);
    if (status == NATS_NOT_FOUND) return {};
    check_nats(status);
    const NatsOwned<jsStreamInfoList> owner(list, jsStreamInfoList_Destroy);

    // Use the newest stream's creation time as the server's time, because our clock may differ a
    // lot.
    const std::span infos(list->List, list->Count);
    std::int64_t newest = 0;
    for (const jsStreamInfo* info : infos) newest = std::max(newest, info->Created);
    const nanoseconds long_ago = nanoseconds(newest) - stream_lease;
    std::vector<ListedStream> streams;
    for (const jsStreamInfo* info : infos) {
        const std::int64_t age = info->Config->MaxAge;
        streams.push_back({info->Config->Name, age > 0 && age < long_ago.count() - info->Created});
    }
    return streams;
}

void delete_stream(JetStream& jetstream, const std::string& name) {
    const natsStatus status = js_DeleteStream(jetstream.handle(), name.c_str(), nullptr, nullptr);
    if (status != NATS_NOT_FOUND) check_nats(status);
}

}  // namespace sungka::arena
