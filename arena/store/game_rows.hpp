/// A pair as two rows of a table of games.
#pragma once

#include <SQLiteCpp/SQLiteCpp.h>

#include "arena/model/records.hpp"

namespace sungka::arena {

void insert_pairs(SQLite::Database& database, const std::string& table, const PairSource& pairs);

/// `row` is at the pair's first game, and is left at its second. The run has `bots` bots. `file` is
/// for the InputError about a damaged row.
PairRecord read_pair(SQLite::Statement& row, const Rules& rules, int bots, const std::string& file);

}  // namespace sungka::arena
