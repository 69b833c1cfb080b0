/// The rated table of bots, for a run or for any mix of games.
#pragma once

#include "arena/base/json_object.hpp"
#include "arena/model/plan.hpp"
#include "arena/stats/tally.hpp"

namespace sungka::arena {

struct Standings {
    /// Throws InputError if an anchor names no bot.
    Standings(std::vector<std::string> bot_names, const Tally& totals,
              const RatingSettings& rating);

    /// The table, and the notes that are needed to read it.
    std::string text() const;

    /// Forfeits by cause, and time use.
    std::string conduct_text() const;

    enum class Times { known, unknown };

    /// Adds `games`, `standings` and their companions.
    void add_to(JsonObject& json, Times times = Times::known) const;

    std::vector<std::string> names;
    const Tally& tally;
    RatingSettings settings;
    RatingTable table;
};

/// "+35", or ">+35" for a bound.
std::string rounded_elo(double elo, Bound bound);

std::vector<std::string> entrant_names(const std::vector<Entrant>& entrants);

/// The number of the named bot. Throws InputError.
int bot_named(std::string_view name, const std::vector<std::string>& names);

}  // namespace sungka::arena
