/// What tells one bot from another, across runs.
#pragma once

#include <map>

#include "arena/model/entrant.hpp"

namespace sungka::arena {

/// Two identities are the same bot if their hashes are equal and one's late files include the
/// other's.
struct BotIdentity {
    /// A hash of the command, options and limits, and of the files that are named or read at
    /// start-up.
    std::string hash;
    /// The SHA-256 of each file first read in a game, by its path from the bot's folder. They are
    /// not in `hash`, since one run may never reach the position that opens a file.
    std::map<std::string, std::string> late_files;
    bool complete = false;  ///< its reads of modules and data were tracked
    bool learns = false;    ///< it rewrote a file that it read
};

/// `program` is the entrant's present one, or an earlier one.
BotIdentity identity_of(const Entrant& bot, const Program& program);

}  // namespace sungka::arena
