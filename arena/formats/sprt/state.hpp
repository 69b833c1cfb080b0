/// An SPRT's state, and its stopping rules. Bot 0 is the new bot, and bot 1 the old.
#pragma once

#include "arena/formats/format.hpp"
#include "arena/stats/sprt.hpp"

namespace sungka::arena {

class Sprt final : public FormatState {
public:
    enum class Stop { none, verdict, no_difference, new_faulty, old_faulty };

    /// This many pairs in a row that are level or left out end the test with no verdict.
    static constexpr int longest_idle_streak = 1000;

    explicit Sprt(const Plan& plan);

    /// Pairs after a gap do not count, because taking short games first would bias the test.
    bool counts(const PairRecord& pair, const Tally& tally) const override;
    void add(const PairRecord& pair, const Tally& tally, std::optional<int> cell) override;
    bool concluded() const override { return stop_ != Stop::none; }
    std::string progress() const override;
    FormatView view(const Tally& tally) const override;

    Stop stop() const { return stop_; }

private:
    void extend_path(std::int64_t pairs);
    JsonObject site_data(const Tally& tally) const;

    const Plan& plan_;
    SprtSettings test_;
    double llr_ = 0;
    SprtVerdict verdict_ = SprtVerdict::undecided;
    Stop stop_ = Stop::none;
    int idle_streak_ = 0;

    std::vector<std::array<double, 2>> path_{{0, 0}};  ///< pairs played, and the LLR
    std::int64_t pairs_between_points_ = 1;
};

}  // namespace sungka::arena
