/// Tells the user how a run is going: a bar on a terminal, plain lines elsewhere.
#pragma once

#include <chrono>

#include "arena/formats/results.hpp"

namespace sungka::arena {

class Progress {
public:
    Progress(const Plan& plan, std::string folder);
    ~Progress();

    void on_played(const PairRecord& pair);
    void on_tick(const Results& results);

private:
    using Clock = std::chrono::steady_clock;

    std::string time_left(std::int64_t games) const;

    const Plan& plan_;
    const std::string folder_;
    const bool on_terminal_;
    const std::optional<std::int64_t> planned_pairs_;

    std::optional<Clock::time_point> started_;
    Clock::time_point next_report_;
    std::int64_t games_played_ = 0;
    std::vector<int> forfeits_;
    std::vector<bool> spare_reported_;
};

}  // namespace sungka::arena
