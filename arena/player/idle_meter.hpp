/// Measures how long a bot sleeps or blocks during one answer.
#pragma once

#include <algorithm>

#include "arena/process/channel.hpp"

namespace sungka::arena {

/// The wall clock less the CPU clock would also count the time in which the bot waits for a core.
/// So the meter looks at the bot's threads now and then, and counts a period only if none of them
/// wants to run.
class IdleMeter {
public:
    IdleMeter(Channel& channel, Duration period) : channel_(channel), period_(period) {}

    /// `elapsed` and `cpu` count from the question. Returns the idle time so far.
    Duration update(Duration elapsed, Duration cpu, bool answered) {
        const Duration passed = elapsed - elapsed_;
        if (passed < period_ && !answered) return idle_;
        // If the arena was delayed, one look does not tell what the bot did for all that time.
        const Duration unused = std::min(passed - (cpu - cpu_), 2 * period_);
        // A bot that has answered is idle by now, so the last look stands.
        if (!answered) was_idle_ = 2 * unused > period_ && channel_.is_idle();
        if (was_idle_) idle_ += std::max(unused, Duration{});
        elapsed_ = elapsed;
        cpu_ = cpu;
        return idle_;
    }

private:
    Channel& channel_;
    Duration period_;
    Duration elapsed_{};
    Duration cpu_{};
    Duration idle_{};
    bool was_idle_ = false;
};

}  // namespace sungka::arena
