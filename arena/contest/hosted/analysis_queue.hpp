/// Has a judge go through the moves of a team's own bot, when the team asks.
#pragma once

#include <deque>

#include "arena/contest/hosted/hosting.hpp"

namespace sungka::arena {

class AnalysisQueue {
public:
    explicit AnalysisQueue(Hosting& hosting) : hosting_(hosting) {}

    /// Analyses one game after another, until it is stopped.
    void work(const std::stop_token& stop);

    /// The result goes to the store. Throws Refusal if the team has too many waiting.
    void request(int team, std::int64_t game, int side);

    bool has(std::int64_t game, int side);

private:
    struct Request {
        int team = 0;
        std::int64_t game = 0;
        int side = 0;
        bool operator==(const Request&) const = default;
    };

    Hosting& hosting_;
    std::mutex mutex_;
    std::deque<Request> waiting_;  ///< the first is being analysed
};

}  // namespace sungka::arena
