/// Who entered a contest, and whether each entry was admitted.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "arena/model/time_control.hpp"

namespace sungka::arena {

struct ContestEntry {
    std::string id;     ///< distinct; if it was admitted, also the name of its Entrant
    std::string alias;  ///< its name in public; distinct, and never empty
    std::string hash;   ///< of the submission's contents; empty if it could not be read
    std::string language;
    std::string rejection;  ///< the reason; empty if it was admitted

    /// The id as handed in. `id` differs from it for a later version, or if a house bot has that
    /// name.
    std::string submission;

    std::vector<std::string> replaced;  ///< the hashes that appeals have replaced, oldest first

    std::string build;  ///< how it was built, such as "C++ recipe"; empty if it was not

    /// Equal for the same source, whatever its file names, alias, comments and spacing. Empty if
    /// there is no source.
    std::string source_key;
    std::string starter;  ///< the name of the starter that has this source, if one has

    bool withdrawn = false;  ///< the host has disqualified it from a final
};

/// An Entrant that has no entry is a house bot.
struct ContestPlan {
    std::string submissions;  ///< their folder; absolute
    std::vector<ContestEntry> entries;

    /// The pairs of each admitted entry against each house bot that are played before the format's.
    std::int64_t house_pairs = 0;

    BotLimits limits;         ///< of every entry, including those added later
    bool standing = false;    ///< a ladder that follows the folder of submissions
    bool hosted = false;      ///< the ladder of `sungka serve`, whose entries are rows of its store
    bool keeps_logs = false;  ///< each pair's record has the bots' standard error

    // A run of format 1 has these two defaults, and `read_contest_plan` sets a new contest's.

    /// Whether its bots play under `set_equal_terms`, and their seeds follow from the opening.
    bool equal_terms = false;
    bool public_ids = true;  ///< an entry with no alias is shown by its id, and is not given one

    /// Null for a house bot's name.
    const ContestEntry* find(std::string_view id) const {
        for (const ContestEntry& entry : entries) {
            if (entry.id == id) return &entry;
        }
        return nullptr;
    }
};

}  // namespace sungka::arena
