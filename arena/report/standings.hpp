/// The rated table of bots, for a run or for any mix of games.
#pragma once

#include "arena/base/json_object.hpp"
#include "arena/model/plan.hpp"
#include "arena/report/places.hpp"
#include "arena/stats/tally.hpp"

namespace sungka::arena {

/// An order of the bots.
struct Ranking {
    std::vector<int> order;  ///< best first

    /// By bot: the likelihood that it is stronger than the next in `order`.
    std::vector<std::optional<double>> los_over_next;

    std::vector<Placing> places;  ///< by bot
    bool by_group = false;        ///< several groups that never met each have their own places
};

/// A bot's line in the standings, as the terminal and the site both print it.
struct StandingsLine {
    std::string place;
    std::string range;  ///< of its place, in a contest
    std::string merit;  ///< what the format ranks by, if it has its own ranking
    std::string elo;
    std::string error;
    std::string los;
    std::string score;
    std::string margin;
    std::string tie_break;
};

struct Standings {
    /// Throws InputError if an anchor names no bot.
    Standings(std::vector<std::string> bot_names, Tally totals, const RatingSettings& rating);

    /// By group, then by rating.
    Criterion rating_criterion() const;

    /// A bot with no rated game has no place, and nor has one of `unplaced`.
    Ranking by_rating(const std::vector<int>& unplaced = {}) const;
    Ranking in_order(std::vector<int> order, std::vector<Placing> places) const;

    /// By bot.
    std::vector<StandingsLine> lines(const Ranking& ranking) const;

    /// The sentences that are needed to read the table. `without_repeats` names the figures that
    /// count a repeated pair once.
    std::vector<std::string> notes(const Ranking& ranking,
                                   std::string_view without_repeats = "scores and ratings") const;

    /// The table by rating, and its notes.
    std::string text() const;
    std::string table_text(const Ranking& ranking, const std::vector<StandingsLine>& lines,
                           const std::string& merit_heading = "") const;

    /// Forfeits by cause, and time use.
    std::string conduct_text(const Ranking& ranking) const;

    enum class Times { known, unknown };

    /// Adds `games`, `standings` and the related fields.
    void add_to(JsonObject& json, const Ranking& ranking, Times times) const;

    std::vector<std::string> names;
    Tally tally;
    RatingSettings settings;
    RatingTable table;
};

/// "", ">" or "<".
std::string_view bound_mark(Bound bound);

/// "+35", or ">+35" for a bound.
std::string rounded_elo(double elo, Bound bound);

}  // namespace sungka::arena
