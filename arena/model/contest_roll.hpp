/// Who entered a contest, and how each entry fared before the first game.
#pragma once

#include <string>
#include <vector>

namespace sungka::arena {

struct ContestEntry {
    std::string id;     ///< if it was admitted, also the name of its Entrant
    std::string alias;  ///< its name in public; distinct, and never empty
    std::string hash;   ///< of the submission's contents; empty if it could not be read
    std::string language;
    std::string rejection;  ///< the reason; empty if it was admitted
};

/// An Entrant that has no entry is a house bot.
struct ContestRoll {
    std::string submissions;  ///< their folder; absolute
    std::vector<ContestEntry> entries;
};

}  // namespace sungka::arena
