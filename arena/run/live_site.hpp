/// Keeps a run's site fresh while the run plays.
#pragma once

#include <atomic>
#include <thread>

#include "arena/run/run_loop.hpp"

namespace sungka::arena {

/// It reads the store from a thread of its own, at the lowest priority, and reads each pair once.
/// The site shows what SiteOptions::of_run gives. A failure is a warning, and never stops play.
class LiveSite : public RunObserver {
public:
    /// Unless it is `wanted`, it writes nothing, and only says at the end how to get a site.
    LiveSite(std::string run_folder, bool wanted);
    ~LiveSite() override;

    void on_pair(const PairRecord& pair) override;
    void on_tick(const Results& results) override;

    /// Writes the site as the run left it, and says how to open it.
    void finish();

private:
    struct Follower;

    void follow(const std::stop_token& stop);
    bool refresh(bool live, const std::stop_token& stop);

    std::string folder_;
    bool wanted_;
    std::unique_ptr<Follower> follower_;
    std::string last_failure_;
    std::atomic<bool> stale_ = true;
    std::jthread thread_;
};

}  // namespace sungka::arena
