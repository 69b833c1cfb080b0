/// A Swiss's rounds so far, and its table with the tie-breaks.
#pragma once

#include "arena/formats/encounter.hpp"
#include "arena/formats/format.hpp"

namespace sungka::arena {

struct SwissRound {
    std::vector<Encounter> encounters;  ///< those that have begun, top board first
    std::optional<int> bye;             ///< known once all have begun
    bool finished = false;
};

/// A bot's line in the table. Bots are ranked by points, Buchholz, score and margin, and then the
/// lower bot number goes first.
struct SwissLine {
    int bot = 0;
    double points = 0;    ///< 1 for an encounter won or a bye, 1/2 for one drawn
    double buchholz = 0;  ///< the opponents' points; a bye adds none
    double score = 0;     ///< the sum of its encounters' scores; a bye scores as a draw
    std::int64_t margin = 0;
    int byes = 0;
};

/// The first bot's points. An encounter in which neither scored is lost by both.
double swiss_points(const Encounter& encounter);

class Swiss final : public FormatState {
public:
    explicit Swiss(const Plan& plan) : plan_(plan), planned_rounds_(format_count(plan, "rounds")) {}

    void add(const PairRecord& pair, const Tally& tally, std::optional<int> cell) override;
    FormatView view(const Tally& tally) const override;

    int planned_rounds() const { return planned_rounds_; }

    /// The rounds that have begun.
    const std::vector<SwissRound>& rounds() const { return rounds_; }

    /// Best first, over the finished rounds.
    std::vector<SwissLine> table() const;

private:
    const Plan& plan_;
    int planned_rounds_;
    std::vector<SwissRound> rounds_;
};

}  // namespace sungka::arena
