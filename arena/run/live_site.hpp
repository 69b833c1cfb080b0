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
    /// Writes nothing if `wanted` is false.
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
    void follow(const std::stop_token& stop);
    bool refresh(bool live, const std::stop_token& stop);

    std::string folder_;
    bool wanted_;
    std::unique_ptr<SiteBuilder> builder_;
    bool is_unlocked_ = false;
    bool field_changed_ = false;
    std::string last_failure_;
    std::atomic<bool> stale_ = true;
    std::jthread thread_;
};

}  // namespace sungka::arena
