#include "arena/run/live_site.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <utility>

#include "arena/base/log.hpp"
#include "arena/base/sleep.hpp"
#include "arena/run/site_builder.hpp"

namespace sungka::arena {
namespace {

using Clock = std::chrono::steady_clock;

constexpr Clock::duration shortest_rest = std::chrono::seconds(2);
constexpr Clock::duration longest_rest = std::chrono::seconds(30);

/// The rest is this many times as long as the last refresh, because a large field is slow to rate.
constexpr int rest_for_each_unit_of_work = 4;

constexpr int lowest_priority = 19;

}  // namespace

LiveSite::LiveSite(std::string run_folder, bool wanted)
    : folder_(std::move(run_folder)), wanted_(wanted) {}

LiveSite::~LiveSite() = default;

void LiveSite::on_played(const Plan& /*plan*/, const PairRecord& /*pair*/) {
    stale_ = true;
}

void LiveSite::on_tick(const Results& /*results*/) {
    if (thread_.joinable() || (!wanted_ && Clock::now() < next_look_)) return;
    next_look_ = Clock::now() + shortest_rest;
    if (is_wanted()) thread_ = std::jthread([this](const std::stop_token& stop) { follow(stop); });
}

bool LiveSite::is_wanted() {
    return wanted_ = wanted_ || has_site(folder_);
}

bool LiveSite::finish() {
    thread_ = {};
    stale_ = true;
    if (!is_wanted() || !refresh(false, {})) return false;
    builder_->writer().unlock();
    if (builder_->has_gap()) builder_.reset();
    is_unlocked_ = builder_ != nullptr;
    return true;
}

void LiveSite::follow(const std::stop_token& stop) {
    ::setpriority(PRIO_PROCESS, ::gettid(), lowest_priority);
    for (bool announced = false; !stop.stop_requested();) {
        const auto began = Clock::now();
        if (stale_.exchange(false) && refresh(true, stop) && !std::exchange(announced, true)) {
            log::info("Follow the run at " + site_address(folder_));
        }
        const auto time = rest_for_each_unit_of_work * (Clock::now() - began);
        rest(std::clamp(time, shortest_rest, longest_rest), stop);
    }
}

/// Slow games must not look like a dead run, so the site shows life meanwhile.
void LiveSite::rest(Clock::duration time, const std::stop_token& stop) {
    for (; time >= shortest_rest && sleep_for(shortest_rest, stop); time -= shortest_rest) {
        try {
            if (builder_) builder_->writer().show_life();
        } catch (const std::exception& error) {
            give_up(error);
        }
    }
}

bool LiveSite::refresh(bool live, const std::stop_token& stop) {
    try {
        // During a pause, `sungka report` may have written another site.
        if (std::exchange(is_unlocked_, false) && !builder_->writer().lock_again())
            builder_.reset();
        if (std::exchange(field_changed_, false) && builder_) builder_->on_field_change();
        if (!builder_)
            builder_ = std::make_unique<SiteBuilder>(folder_, SiteOptions::of_run(folder_));
        return builder_->update(live, stop);
    } catch (const std::exception& error) {
        give_up(error);
        return false;
    }
}

/// The next refresh begins afresh, and does not wait for a game, which may take hours.
void LiveSite::give_up(const std::exception& error) {
    builder_.reset();
    stale_ = true;
    if (std::exchange(last_failure_, error.what()) != error.what())
        log::warn("the site is out of date: " + last_failure_);
}

}  // namespace sungka::arena
