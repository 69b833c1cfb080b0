/// Finds a book's openings: the first balanced position of each of many random games.
#pragma once

#include "arena/model/opening_search.hpp"
#include "arena/openings/book_judge.hpp"
#include "arena/openings/opening_standards.hpp"

namespace sungka::arena {

struct BookOrder {
    Rules rules;
    std::int64_t count = 1000;
    OpeningStandard standard;
    bool decisive = false;
    std::string seed;
};

/// The search gives up after this many random games in a row without an opening.
inline constexpr int most_games_without_opening = 50'000;

/// Calls `take` for each opening found, and `on_judged` for each position judged. Throws Stopped.
void find_openings(const BookOrder& order, BookJudge& judge, const std::stop_token& stop,
                   const std::function<void(const BookOpening&)>& take,
                   const std::function<void()>& on_judged);

}  // namespace sungka::arena
