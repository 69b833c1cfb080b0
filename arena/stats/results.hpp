/// A run's results so far: its tally and, for an SPRT, where the test stands.
#pragma once

#include "arena/model/plan.hpp"
#include "arena/stats/llr.hpp"
#include "arena/stats/tally.hpp"

namespace sungka::arena {

struct SprtState {
    enum class Stop { none, verdict, no_difference, new_faulty, old_faulty };

    /// This many pairs in a row that are level or left out end the test with no verdict.
    static constexpr int longest_idle_streak = 1000;

    double llr = 0;
    Verdict verdict = Verdict::undecided;
    Stop stop = Stop::none;
    int idle_streak = 0;
};

class Results {
public:
    /// `stored` gives the run's pairs again. Repeats are watched for only from the first opening
    /// that comes round again, and the pairs before it are then counted afresh.
    Results(const Plan& plan, PairSource stored);

    /// The results of all that `stored` holds. `after_each` may be empty.
    static Results of_stored(const Plan& plan, const PairSource& stored,
                             const std::function<void(const Results&)>& after_each = {});

    /// Pairs come in schedule order. An SPRT ignores those after a gap or after its end, since
    /// taking short games first would bias it.
    void add(const PairRecord& pair);

    const Plan& plan() const { return plan_; }
    const Tally& tally() const { return tally_; }
    const std::optional<SprtState>& sprt() const { return sprt_; }

    /// Whether the answer is in, so that pairs still in play are not wanted.
    bool concluded() const { return sprt_ && sprt_->stop != SprtState::Stop::none; }

    bool openings_ran_out() const { return tally_.watches_repeats(); }

private:
    void advance_sprt(std::optional<int> cell);

    const Plan& plan_;
    PairSource stored_;
    Tally tally_;
    std::optional<SprtState> sprt_;
};

}  // namespace sungka::arena
