/// Decides which bots of many runs and files are the same bot.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "arena/model/bot_identity.hpp"

namespace sungka::arena {

/// A name with one identity, as some games give it. The hash is empty if it is unknown.
struct SeenBot {
    std::string name;
    BotIdentity identity;
};

struct RosterOptions {
    bool join = true;                  ///< two names of one identity become one bot
    std::vector<std::string> aliases;  ///< each "OLD=NEW"
};

struct Roster {
    /// By seen bot, the name that it is rated under. Different bots with one name get a suffix, as
    /// in "sigay@1a2b3c".
    std::vector<std::string> rated_as;

    /// For each name that a join or an alias replaced, the one that it is rated under.
    std::map<std::string, std::string> replaced;

    /// What was joined and what was kept apart, for the user.
    std::vector<std::string> notes;
};

/// By seen bot, the seen bots that it played, in ascending order.
using Opponents = std::vector<std::vector<int>>;

/// Which bots become one does not depend on their order. Throws InputError for an alias that names
/// no bot or contradicts another.
Roster make_roster(const std::vector<SeenBot>& seen, const Opponents& met,
                   const RosterOptions& options);

}  // namespace sungka::arena
