/// The rated table of bots, for a run or for any mix of games.
#pragma once

#include "arena/base/json_object.hpp"
#include "arena/model/plan.hpp"
#include "arena/stats/tally.hpp"

namespace sungka::arena {

/// An order of the bots.
struct Ranking {
    std::vector<int> order;  ///< best first

    /// By bot: the likelihood that it is stronger than the next in `order`.
    std::vector<std::optional<double>> los_over_next;
};

struct Standings {
    /// Throws InputError if an anchor names no bot.
    Standings(std::vector<std::string> bot_names, Tally totals, const RatingSettings& rating);

    Ranking by_rating() const { return {table.ranking, table.los_over_next}; }
    Ranking in_order(std::vector<int> order) const;

    /// The table, and the notes that are needed to read it.
    std::string text() const;

    /// Forfeits by cause, and time use.
    std::string conduct_text() const;

    enum class Times { known, unknown };

    /// Adds `games`, `standings` and the related fields.
    void add_to(JsonObject& json, const Ranking& ranking, Times times) const;

    std::vector<std::string> names;
    Tally tally;
    RatingSettings settings;
    RatingTable table;
};

inline constexpr std::string_view estimated_errors_note =
    "With so many bots, the errors and LOS are estimated by sampling. The ratings are exact.";

/// "", ">" or "<".
std::string_view bound_mark(Bound bound);

/// "+35", or ">+35" for a bound.
std::string rounded_elo(double elo, Bound bound);

}  // namespace sungka::arena
