/// Finds the bots that made the same choice wherever they met the same position.
#pragma once

#include <span>
#include <vector>

#include "arena/model/records.hpp"

namespace sungka::arena {

class SamePlay {
public:
    struct Group {
        std::vector<int> bots;
        int compared = 0;  ///< the fewest positions that any two of them had in common
    };

    void add(const PairRecord& pair);

    /// Among `bots`. Every two of a group agree, in enough positions to rule out chance.
    std::vector<Group> groups(std::span<const int> bots) const;

private:
    /// A position's hash, with the move in place of its low byte.
    using Choice = std::uint64_t;

    std::vector<std::vector<Choice>> choices_;  ///< by bot, sorted; only a bot's first are kept
};

}  // namespace sungka::arena
