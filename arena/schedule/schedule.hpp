/// Who plays whom next. Every kind of run is a Schedule on the one loop.
#pragma once

#include <memory>
#include <variant>

#include "arena/stats/results.hpp"

namespace sungka::arena {

class Store;

struct Pairing {
    std::array<int, 2> entrants{};  ///< the first is South in the first game

    /// How many pairs these two have had before, so that every pairing gets the same openings.
    std::int64_t opening = 0;

    int batch = 0;

    /// Laid over the options of each of the two, for this pair alone.
    std::array<std::vector<OptionSetting>, 2> options{};
};

/// The next pairing depends on results that are not in yet.
struct Wait {};

/// There are no more pairings.
struct Done {};

using Step = std::variant<Pairing, Wait, Done>;

/// A resumed run asks again from the first pairing, and tells the stored results, so the answers
/// must depend only on the Plan and on what was told.
class Schedule {
public:
    virtual ~Schedule() = default;

    virtual Step next() = 0;

    /// Pairs are told in the order in which they were given. `results` includes this one.
    virtual void tell(const PairRecord& /*pair*/, const Results& /*results*/) {}
};

/// The schedule of the store's Plan. An adaptive one keeps its decisions there.
///
/// A ladder's field may change whenever its loop has stopped: append entrants to the Plan, list
/// leavers in `retired`, store it, and run a new loop on a new schedule. Each newcomer brings
/// `pairs` more pairs, and a retired bot is never started again.
std::unique_ptr<Schedule> make_schedule(Store& store);

/// The most pairs that the run can have. Empty for an SPRT with no cap.
std::optional<std::int64_t> planned_pairs(const Plan& plan);

/// The most openings that the run can need, which is the most pairs that two bots can have.
std::optional<std::int64_t> planned_openings(const Plan& plan);

}  // namespace sungka::arena
