/// Games as PGN that chess rating tools read, with extra tags that keep everything that our ratings
/// need.
#pragma once

#include "arena/model/plan.hpp"
#include "arena/model/records.hpp"
#include "arena/report/seen_bots.hpp"

namespace sungka::arena {

class PgnWriter {
public:
    /// `started` is the run's start, as "2026-12-25T12:00:00Z".
    PgnWriter(const Plan& plan, std::string_view started);

    /// Both games.
    std::string text_of(const PairRecord& pair);

private:
    void add_tags(std::string& text, const PairRecord& pair, int leg);
    PlayerTags& tags_of(int bot, std::int64_t pair);

    const Plan& plan_;
    std::string date_;
    std::string rules_;
    std::string opening_source_;
    std::map<const Program*, PlayerTags> players_;
};

}  // namespace sungka::arena
