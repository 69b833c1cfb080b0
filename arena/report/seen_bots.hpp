/// A bot's identity as the text of our PGN tags, and the bots that such text describes. Runs go
/// through the same text, so that a run and its export cannot disagree.
#pragma once

#include <unordered_map>

#include "arena/stats/roster.hpp"

namespace sungka::arena {

/// Each is empty if its tag is absent.
struct PgnPlayer {
    std::string_view name;
    std::string_view identity;
    std::string_view files;       ///< "fixed" or "rewritten", if the bot's files were tracked
    std::string_view late_files;  ///< a digest of their list, which the list itself may follow
};

/// Owns the text of a PgnPlayer.
struct PlayerTags {
    PlayerTags(const Entrant& bot, const Program& program);

    PgnPlayer view() const { return {name, identity, files, late_files}; }

    /// Leaves only the digest. One game of a file has the list, which can be long.
    void drop_list_of_late_files();

    std::string name;
    std::string identity;
    std::string files;
    std::string late_files;
};

class SeenBots {
public:
    /// Ordering a field's sweeps takes time that grows with the bots times the games.
    static constexpr int most_bots = 100'000;

    /// The bot's index in `all`. Throws InputError past `most_bots`, and for a name that is not
    /// UTF-8.
    int number_of(const PgnPlayer& player);

    std::vector<SeenBot> all() const;

private:
    struct Entry {
        SeenBot bot;
        std::string late_digest;
    };

    std::vector<Entry> entries_;
    std::unordered_map<std::string, int> numbers_;
    std::map<std::string, std::string, std::less<>> late_lists_;  ///< by their digests
    std::string key_;
};

}  // namespace sungka::arena
