/// Shows the progress of `sungka book`.
#pragma once

#include <chrono>
#include <cstdint>

namespace sungka::arena {

class BookProgress {
public:
    explicit BookProgress(std::int64_t wanted) : wanted_(wanted) {}

    void note_judged(std::int64_t found);

private:
    using Clock = std::chrono::steady_clock;

    std::int64_t wanted_;
    std::int64_t judged_ = 0;
    Clock::time_point started_ = Clock::now();
    Clock::duration next_report_ = std::chrono::seconds(1);
};

}  // namespace sungka::arena
