/// A run's openings by number: random ones, a book in seeded order, or the start.
#pragma once

#include "arena/model/plan.hpp"
#include "arena/openings/random_openings.hpp"

namespace sungka::arena {

class Openings {
public:
    struct Choice {
        Position position;
        bool repeats = false;     ///< a lower number has given it too
        bool unbalanced = false;  ///< the balanced openings ran out, and this is the next best
    };

    /// Not for balanced openings, which `BalancedOpenings` gives.
    explicit Openings(const Plan& plan);

    /// Quick for low numbers, and for any in rising order.
    Choice at(std::int64_t number);

private:
    void restart_stream();

    /// False if the stream ends before that number.
    bool advance_to(std::int64_t number);

    const Plan& plan_;
    std::vector<Position> first_;  ///< all of a book, or the head of the stream
    std::optional<std::int64_t> count_;
    std::optional<RandomOpenings> stream_;
    std::int64_t drawn_ = 0;
    Position latest_;
};

}  // namespace sungka::arena
