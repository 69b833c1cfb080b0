/// Which bots of one hash may be the same bot, by the files that they opened during play.
#pragma once

#include <vector>

#include "arena/model/bot_identity.hpp"

namespace sungka::arena {

/// Bots with the very same late files.
struct LateFileSet {
    std::vector<int> bots;      ///< ascending
    std::vector<int> agreeing;  ///< the sets that it agrees with, itself included, ascending
};

/// The sets are in the order of their first bots. Two agree if one holds all the other's files,
/// since one run may have gone further than another. But if each read a file that the other did
/// not, they may have had different files, such as two checkpoints of one network.
std::vector<LateFileSet> late_file_sets(const std::vector<const BotIdentity*>& bots);

}  // namespace sungka::arena
