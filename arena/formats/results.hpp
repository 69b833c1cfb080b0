/// A run's results so far: its tally, and its format's state.
#pragma once

#include <memory>
#include <set>

#include "arena/formats/contest_table.hpp"
#include "arena/formats/format.hpp"
#include "arena/stats/tally.hpp"

namespace sungka::arena {

class Results {
public:
    /// `stored` reads the run's stored pairs. It is used once, when an opening first repeats, so
    /// that a run without repeats uses no memory to detect them.
    Results(const Plan& plan, PairSource stored);

    /// Pairs come in schedule order. Returns false for one that is ignored or annulled.
    bool add(const PairRecord& pair);

    /// Whether the games of these two count for nothing, because one is withdrawn from a contest.
    bool annuls(const std::array<int, 2>& bots) const;

    /// Call it when the plan has gained entrants.
    void add_new_bots();

    const Plan& plan() const { return plan_; }
    const Format& format() const { return format_; }
    const Tally& tally() const { return tally_; }

    /// A format asks for its own type of state.
    template <class State = FormatState>
    const State& state() const {
        return dynamic_cast<const State&>(*state_);
    }

    /// Empty outside a contest.
    const std::optional<ContestTable>& contest() const { return contest_; }

    /// Whether the run is decided, so that the pairs still in play are not needed.
    bool concluded() const { return state_->concluded(); }

    /// The games that the run has when it is played to its end. Empty if there is no limit.
    std::optional<std::int64_t> planned_games() const;

    bool openings_ran_out() const { return openings_ran_out_; }

    /// By entrant, the moves for which it reported far more nodes than its limit.
    const std::vector<std::int64_t>& node_overruns() const { return node_overruns_; }

    /// The pairs that were played after the balanced openings ran out.
    std::int64_t unbalanced_pairs() const { return unbalanced_pairs_; }

private:
    void count_node_overruns(const PairRecord& pair);

    const Plan& plan_;
    const Format& format_;
    PairSource stored_;
    Tally tally_;
    std::vector<std::int64_t> node_overruns_;
    std::unique_ptr<FormatState> state_;
    std::optional<ContestTable> contest_;
    std::set<int> annulled_;
    bool openings_ran_out_ = false;
    std::int64_t unbalanced_pairs_ = 0;
};

}  // namespace sungka::arena
