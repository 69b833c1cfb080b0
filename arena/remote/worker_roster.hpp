/// The workers that an arena hears from. It tells the user as they come, go and refuse work.
#pragma once

#include <chrono>
#include <map>

#include "arena/remote/wire.hpp"

namespace sungka::arena {

class WorkerRoster {
public:
    using Clock = std::chrono::steady_clock;

    /// `server` is for the advice on how to start a worker.
    WorkerRoster(std::string server, Clock::time_point now);

    void hear(const Presence& presence, Clock::time_point now);
    void credit_pair(const std::string& worker) { ++pairs_[worker]; }

    /// Drops workers that have stopped reporting, and warns periodically if no worker can play.
    void review(Clock::time_point now);

    int slots() const { return slots_; }

    /// Who played how many pairs; empty if nobody did.
    std::string credits() const;

private:
    struct Member {
        Presence presence;
        Clock::time_point heard;
    };

    void report(const std::string& change);

    std::string server_;
    std::map<std::string, Member> members_;
    std::map<std::string, std::int64_t> pairs_;
    int slots_ = 0;
    Clock::time_point next_warning_;
};

}  // namespace sungka::arena
