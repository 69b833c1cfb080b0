/// Shows the progress of work that comes in like pieces.
#pragma once

#include <chrono>
#include <cstdint>
#include <string_view>

namespace sungka::arena {

class CountProgress {
public:
    /// `pieces` follows the counts, as in "games analysed".
    explicit CountProgress(std::string_view pieces) : pieces_(pieces) {}
    ~CountProgress();

    void show(std::int64_t done, std::int64_t total);

private:
    using Clock = std::chrono::steady_clock;

    std::string_view pieces_;
    Clock::time_point started_ = Clock::now();
    Clock::duration next_report_{};
};

}  // namespace sungka::arena
