/// The pairs that two bots play in one round.
#pragma once

#include "arena/base/json_object.hpp"
#include "arena/model/plan.hpp"
#include "arena/model/records.hpp"

namespace sungka::arena {

struct Encounter {
    std::array<int, 2> bots{};
    std::int64_t pairs = 0;  ///< played so far

    /// A win is 1 and a draw 1/2, counted by game or by pair, depending on the scoring. A pair with
    /// a game that both forfeited gives nothing.
    std::array<double, 2> scores{};

    std::int64_t margin = 0;  ///< the first bot's, over all the games

    /// `pair` must be between these two bots, in either order.
    void add(const PairRecord& pair, Scoring scoring);

    bool holds(int bot) const { return bots[0] == bot || bots[1] == bot; }

    /// The same, with `bot` as the first.
    Encounter seen_by(int bot) const;

    /// For --json, with the bots' names. A bot below 0 is null.
    JsonObject json(const Plan& plan) const;

    /// For the site, with the bots' numbers.
    JsonObject site_data() const;
};

/// Empty for no bot, or a number below 0.
std::optional<std::string> name_in(const Plan& plan, std::optional<int> bot);

}  // namespace sungka::arena
