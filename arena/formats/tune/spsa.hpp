/// SPSA: the values to try, their path so far, and the values to keep.
#pragma once

#include "arena/formats/format.hpp"
#include "arena/formats/tune/settings.hpp"

namespace sungka::arena {

struct TuningPoint {
    std::int64_t pairs = 0;      ///< played by then
    std::vector<double> values;  ///< by parameter
};

/// A run does not store its path, which is computed again from the seed and the pairs. So these
/// formulas must never change.
class Tuning final : public FormatState {
public:
    explicit Tuning(const Plan& plan);

    /// Pairs come in schedule order. Those after a gap are ignored.
    void add(const PairRecord& pair, const Tally& tally, std::optional<int> cell) override;
    std::string progress() const override;
    FormatView view(const Tally& tally) const override;

    const TuningSettings& settings() const { return settings_; }

    /// What the two entrants are sent for the pair of this number, in the current batch.
    std::array<std::vector<OptionSetting>, 2> trial(std::int64_t number) const;

    /// From the start to the latest values. A long path is thinned evenly, to about 1,000 points.
    std::vector<TuningPoint> path() const;

    /// The values to keep: the path's mean with later pairs weighing more, which is steadier than
    /// its end. They are rounded as the bot takes them.
    std::vector<OptionSetting> tuned() const;

private:
    const Plan& plan_;
    TuningSettings settings_;
    std::vector<double> centre_;  ///< the values that the current batch varies
    TuningPoint latest_;
    std::vector<double> mean_;
    std::vector<TuningPoint> path_;
    std::int64_t pairs_between_points_ = 1;
};

}  // namespace sungka::arena
