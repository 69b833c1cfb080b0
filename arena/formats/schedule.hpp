/// Who plays whom next. Every format provides a Schedule, and RunLoop plays it.
#pragma once

#include <array>
#include <memory>
#include <optional>
#include <variant>
#include <vector>

#include "arena/model/plan.hpp"
#include "arena/model/records.hpp"

namespace sungka::arena {

class Results;
class Store;

struct Pairing {
    std::array<int, 2> entrants{};  ///< the first is South in the first game

    /// How many pairs these two have had before, so that every pairing gets the same openings.
    std::int64_t opening = 0;

    int batch = 0;

    /// Overrides each bot's options, for this pair only.
    std::array<std::vector<OptionSetting>, 2> options{};

    bool enforces_nodes = false;  ///< reporting far more nodes than the limit is a forfeit
};

/// The next pairing depends on results that are not in yet.
struct Wait {};

/// There are no more pairings.
struct Done {};

using Step = std::variant<Pairing, Wait, Done>;

/// A resumed run calls `next` again from the first pairing, and passes the stored results to
/// `add_result`. So `next` must depend only on the Plan and on what `add_result` has received.
class Schedule {
public:
    virtual ~Schedule() = default;

    virtual Step next() = 0;

    /// Receives the pairs in the order in which `next` gave them. `results` includes this one.
    virtual void add_result(const PairRecord& /*pair*/, const Results& /*results*/) {}

    /// The stored plan has gained or retired bots. No pair is in play.
    virtual void on_field_change() {}
};

/// The schedule of the store's plan: a contest's house games, and then the format's pairings.
std::unique_ptr<Schedule> make_schedule(Store& store);

/// The most pairs that the run can have. Empty if there is no limit.
std::optional<std::int64_t> planned_pairs(const Plan& plan);

/// The most openings that the run can need, which is the most pairs that two bots can have.
std::optional<std::int64_t> planned_openings(const Plan& plan);

}  // namespace sungka::arena
