/// Stores a hosted contest's pairs, and reads them back.
#pragma once

#include "arena/contest/hosted/hosting.hpp"
#include "arena/stats/tally.hpp"

namespace sungka::arena {

/// The pair's entrants must be the hosted contest's bots.
PairRow row_of_pair(const PairRecord& pair, PairKind kind);

PairOutcome outcome_of(const PairRow& row);

/// Stores the pair with its teams' logs, unless it is stored already.
void store_pair(Hosting& hosting, const PairRecord& pair, PairKind kind);

/// A pair of a final's run, with the hosted contest's number and bots.
PairRecord as_pair_of_final(PairRecord pair, int final, std::array<int, 2> bots);

/// With its moves.
PairRecord stored_pair(const Hosting& hosting, const PairRow& row);

}  // namespace sungka::arena
