/// Keeps a run's site up to date while the run plays.
#pragma once

#include <atomic>
#include <thread>

#include "arena/run/run_observer.hpp"

namespace sungka::arena {

class SiteBuilder;

/// Works on its own thread, at the lowest priority. The site shows what SiteOptions::of_run gives.
/// A failure is a warning, and never stops play.
class LiveSite final : public RunObserver {
public:
    /// Unless it is `wanted`, it writes only a site that the run has, or gets while it plays.
    LiveSite(std::string run_folder, bool wanted);
    ~LiveSite() override;

    void on_played(const Plan& plan, const PairRecord& pair) override;
    void on_tick(const Results& results) override;
    void on_pause(const Plan& /*plan*/) override { finish(); }

    /// Call it during a pause, when the stored plan has gained or retired bots.
    void on_field_change() { field_changed_ = true; }

    /// Brings the site up to date, and unlocks it for other writers. Returns whether it was
    /// written.
    bool finish();

private:
    bool is_wanted();
    void follow(const std::stop_token& stop);
    void rest(std::chrono::steady_clock::duration time, const std::stop_token& stop);
    bool refresh(bool live, const std::stop_token& stop);
    void give_up(const std::exception& error);

    std::string folder_;
    bool wanted_;
    std::chrono::steady_clock::time_point next_look_;
    std::unique_ptr<SiteBuilder> builder_;
    bool is_unlocked_ = false;
    bool field_changed_ = false;
    std::string last_failure_;
    std::atomic<bool> stale_ = true;
    std::jthread thread_;
};

}  // namespace sungka::arena
