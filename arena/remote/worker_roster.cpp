#include "arena/remote/worker_roster.hpp"

#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "arena/base/display.hpp"
#include "arena/base/log.hpp"
#include "engine/text.hpp"

namespace sungka::arena {
namespace {

using namespace std::chrono_literals;

constexpr auto longest_worker_silence = 10s;
constexpr auto first_warning = 3s;
constexpr auto between_warnings = 5min;

}  // namespace

WorkerRoster::WorkerRoster(std::string server, Clock::time_point now)
    : server_(std::move(server)), next_warning_(now + first_warning) {}

void WorkerRoster::hear(const Presence& presence, Clock::time_point now) {
    const std::string worker = "Worker " + quote(presence.name);
    if (presence.leaving) {
        if (members_.erase(presence.name) > 0) report(worker + " left");
        return;
    }
    const auto [place, is_new] = members_.try_emplace(presence.name);
    const Presence before = std::exchange(place->second, {presence, now}).presence;
    if (!presence.refusal.empty() && presence.refusal != before.refusal) {
        log::warn(fmt::format("worker {} hands its work back: {}", quote(presence.name),
                              presence.refusal));
    }
    if (is_new || presence.refusal.empty() != before.refusal.empty()) {
        report(worker + (presence.refusal.empty() ? " joined" : " is paused"));
    }
}

void WorkerRoster::review(Clock::time_point now) {
    for (auto member = members_.begin(); member != members_.end();) {
        if (now - member->second.heard < longest_worker_silence) {
            ++member;
            continue;
        }
        const std::string name = member->first;
        member = members_.erase(member);
        report("Worker " + quote(name) + " stopped responding, so others get its pairs");
    }
    if (slots_ > 0) next_warning_ = now + first_warning;
    if (now < next_warning_) return;
    next_warning_ = now + between_warnings;
    log::warn(fmt::format("{}, so the run waits. On each machine: sungka worker --nats {}",
                          members_.empty() ? "there are no workers" : "no worker can play this run",
                          server_));
}

std::string WorkerRoster::credits() const {
    std::vector<std::string> shares;
    for (const auto& [name, pairs] : pairs_) {
        shares.push_back(fmt::format("{} by {}", count_of(pairs, "pair"), quote(name)));
    }
    return shares.empty() ? "" : fmt::format("Played: {}", fmt::join(shares, ", "));
}

void WorkerRoster::report(const std::string& change) {
    int working = 0;
    slots_ = 0;
    for (const auto& [name, member] : members_) {
        if (!member.presence.refusal.empty()) continue;
        ++working;
        slots_ += member.presence.slots;
    }
    log::info(fmt::format("{}. Now {} with {}", change, count_of(working, "worker"),
                          count_of(slots_, "slot")));
}

}  // namespace sungka::arena
