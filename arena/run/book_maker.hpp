/// Finds a book's openings: the first balanced position of each of many random games.
#pragma once

#include "arena/model/opening_search.hpp"
#include "arena/run/book_judge.hpp"
#include "arena/schedule/opening_standards.hpp"

namespace sungka::arena {

struct BookOrder {
    Rules rules;
    std::int64_t count = 1000;
    OpeningStandard standard;
    bool decisive = false;
    std::string seed;
};

/// The search ends short after this many random games in a row without an opening.
inline constexpr int most_barren_games = 50'000;

/// Hands over each opening as it is found, and logs progress. Throws Stopped on request.
void find_openings(const BookOrder& order, BookJudge& judge, const std::stop_token& stop,
                   const std::function<void(const BookOpening&)>& take);

}  // namespace sungka::arena
