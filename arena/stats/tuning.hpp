/// SPSA as a run's pairs tell it: the values to try, their path, and the values to keep.
#pragma once

#include "arena/model/plan.hpp"
#include "arena/model/records.hpp"

namespace sungka::arena {

struct TuningPoint {
    std::int64_t pairs = 0;      ///< played by then
    std::vector<double> values;  ///< by parameter
};

/// `value` as the bot is sent it.
std::string option_text(const Parameter& parameter, double value);

/// Stored runs hold no path: it follows from their seed and pairs, so these formulas never change.
class Tuning {
public:
    explicit Tuning(const Plan& plan);

    /// Pairs come in schedule order. Those after a gap are ignored.
    void add(const PairRecord& pair);

    /// What the two entrants are sent for the pair of this number, in the batch that is open.
    std::array<std::vector<OptionSetting>, 2> trial(std::int64_t number) const;

    /// From the start to the latest values. A long path is thinned evenly, to about 1,000 points.
    std::vector<TuningPoint> path() const;

    /// The values to keep: the path's mean with later pairs weighing more, which is steadier than
    /// its end. They are rounded as the bot takes them.
    std::vector<OptionSetting> tuned() const;

private:
    const Plan& plan_;
    std::vector<double> centre_;  ///< what the open batch is tried around
    TuningPoint latest_;
    std::vector<double> mean_;
    std::vector<TuningPoint> path_;
    std::int64_t pairs_between_points_ = 1;
};

}  // namespace sungka::arena
