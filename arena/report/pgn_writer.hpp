/// Games as PGN that chess rating tools read, with tags of our own that lose nothing for ratings.
#pragma once

#include "arena/model/plan.hpp"
#include "arena/model/records.hpp"

namespace sungka::arena {

/// The part of a bot's identity that a PGN file keeps.
std::string short_identity(const Entrant& entrant);

class PgnWriter {
public:
    /// `started` is the run's start, as "2026-12-25T12:00:00Z".
    PgnWriter(const Plan& plan, std::string_view started);

    /// Both games.
    std::string text_of(const PairRecord& pair) const;

private:
    void add_tags(std::string& text, const PairRecord& pair, int leg) const;

    const Plan& plan_;
    std::string date_;
    std::string rules_;
    std::vector<std::string> identities_;
};

}  // namespace sungka::arena
