#include "arena/run/live_site.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <condition_variable>
#include <mutex>

#include "arena/base/display.hpp"
#include "arena/base/log.hpp"
#include "arena/site/site_writer.hpp"

namespace sungka::arena {
namespace {

using Clock = std::chrono::steady_clock;

constexpr Clock::duration shortest_rest = std::chrono::seconds(2);
constexpr Clock::duration longest_rest = std::chrono::seconds(30);

/// A large field takes long to rate, and is then refreshed less often.
constexpr int rest_for_each_unit_of_work = 4;

constexpr int lowest_priority = 19;

}  // namespace

struct LiveSite::Follower {
    explicit Follower(const std::string& folder)
        : store(folder, Store::Access::read),
          writer(folder, store.plan(), store.pairs(), SiteOptions::of_run(folder)) {}

    Store store;
    SiteWriter writer;
    std::int64_t next_pair = 1;
};

LiveSite::LiveSite(std::string run_folder, bool wanted)
    : folder_(std::move(run_folder)), wanted_(wanted) {}

LiveSite::~LiveSite() = default;

void LiveSite::on_pair(const PairRecord& /*pair*/) {
    stale_ = true;
}

void LiveSite::on_tick(const Results& /*results*/) {
    // No sooner, because a run whose bots fail their trial must leave nothing behind.
    if (wanted_ && !thread_.joinable()) {
        thread_ = std::jthread([this](const std::stop_token& stop) { follow(stop); });
    }
}

void LiveSite::finish() {
    thread_ = {};
    log::info(wanted_ && refresh(false, {})
                  ? "See the results and replays at " + site_address(folder_)
                  : "To see the results and replays: sungka report " + shell_word(folder_));
    follower_.reset();
}

void LiveSite::follow(const std::stop_token& stop) {
    ::setpriority(PRIO_PROCESS, ::gettid(), lowest_priority);
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any alarm;
    for (bool announced = false; !stop.stop_requested();) {
        const auto began = Clock::now();
        if (stale_.exchange(false) && refresh(true, stop) && !std::exchange(announced, true)) {
            log::info("Follow the run at " + site_address(folder_));
        }
        const auto rest = rest_for_each_unit_of_work * (Clock::now() - began);
        alarm.wait_for(lock, stop, std::clamp(rest, shortest_rest, longest_rest),
                       [] { return false; });
    }
}

bool LiveSite::refresh(bool live, const std::stop_token& stop) {
    try {
        if (!follower_) follower_ = std::make_unique<Follower>(folder_);
        auto& [store, writer, next_pair] = *follower_;
        for (const auto last = store.last_pair_number(); next_pair <= last; ++next_pair) {
            if (stop.stop_requested()) return false;
            const auto pair = store.pair(next_pair);
            if (!pair && live) break;  // it is still in play
            if (pair) writer.add(*pair);
        }
        writer.publish(live);
        return true;
    } catch (const std::exception& error) {
        follower_.reset();
        if (std::exchange(last_failure_, error.what()) != error.what()) {
            log::warn("the site is not fresh: " + last_failure_);
        }
        return false;
    }
}

}  // namespace sungka::arena
