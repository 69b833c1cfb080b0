/// A run's results so far: its tally, and where its format stands.
#pragma once

#include <memory>

#include "arena/model/plan.hpp"
#include "arena/stats/llr.hpp"
#include "arena/stats/tally.hpp"

namespace sungka::arena {

class Bracket;
class ContestTable;
class Swiss;
class Tuning;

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
    Results(Results&& other) noexcept;
    ~Results();

    /// The results of all that `stored` holds. `after_each` may be empty.
    static Results of_stored(const Plan& plan, const PairSource& stored,
                             const std::function<void(const Results&)>& after_each = {});

    /// Pairs come in schedule order. An SPRT ignores those after a gap or after its end, since
    /// taking short games first would bias it.
    void add(const PairRecord& pair);

    const Plan& plan() const { return plan_; }
    const Tally& tally() const { return tally_; }
    const std::optional<SprtState>& sprt() const { return sprt_; }

    // Each is null in any other format.
    const Swiss* swiss() const { return swiss_.get(); }
    const Bracket* bracket() const { return bracket_.get(); }
    const Tuning* tuning() const { return tuning_.get(); }

    /// Null outside a contest.
    const ContestTable* contest() const { return contest_.get(); }

    /// Entrants, best first, in a Swiss, a knockout or a contest. Otherwise empty.
    std::vector<int> ranking() const;

    /// Whether the answer is in, so that pairs still in play are not wanted.
    bool concluded() const { return sprt_ && sprt_->stop != SprtState::Stop::none; }

    bool openings_ran_out() const { return openings_ran_out_; }

    /// By entrant, the moves for which it reported far more nodes than its limit.
    const std::vector<std::int64_t>& node_overruns() const { return node_overruns_; }

    /// The pairs from openings that were only the next best, as the balanced ones had run out.
    std::int64_t unbalanced_pairs() const { return unbalanced_pairs_; }

private:
    void count_node_overruns(const PairRecord& pair);
    void advance_sprt(std::optional<int> cell);

    const Plan& plan_;
    PairSource stored_;
    Tally tally_;
    std::vector<std::int64_t> node_overruns_;
    std::optional<SprtState> sprt_;
    std::unique_ptr<Swiss> swiss_;
    std::unique_ptr<Bracket> bracket_;
    std::unique_ptr<Tuning> tuning_;
    std::unique_ptr<ContestTable> contest_;
    bool openings_ran_out_ = false;
    std::int64_t unbalanced_pairs_ = 0;
};

/// The ratings of a plan's entrants, under its anchors and its first mover's advantage.
RatingTable rate_field(const Plan& plan, const Tally& tally);

/// The figures of a run of two bots, for the first. Every output takes them from here.
MatchEstimate estimate_match(const Results& results);

/// The first game of each program that `resume --accept-changed` took for this bot.
std::vector<std::int64_t> games_of_changes(const Entrant& bot);

}  // namespace sungka::arena
