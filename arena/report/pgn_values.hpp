/// What the tags of a PGN game mean. Each reader throws InputError for a value that it cannot take.
#pragma once

#include "arena/report/pgn_reader.hpp"
#include "arena/report/seen_bots.hpp"
#include "arena/stats/tally.hpp"

namespace sungka::arena {

std::string_view required_tag(const PgnGame& game, PgnTag tag);

/// Empty for PGN's unknown player, "?".
std::optional<PgnPlayer> player_of(const PgnGame& game, Side side);

/// White's points in halves; empty for a game with no result, and for one that was not played.
std::optional<int> white_halves_of(const PgnGame& game);

Scoring scoring_of(const PgnGame& game);

/// Adds the margin, forfeits and course to an outcome whose margin is the sign of the result.
void add_own_values(const PgnGame& game, const Rules& rules, GameOutcome& outcome);

}  // namespace sungka::arena
