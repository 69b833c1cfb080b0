#include "arena/analysis/book_maker.hpp"

#include "arena/base/digest.hpp"
#include "arena/base/errors.hpp"
#include "arena/openings/opening_candidates.hpp"

namespace sungka::arena {

void find_openings(const BookOrder& order, BookJudge& judge, const std::stop_token& stop,
                   const std::function<void(const BookOpening&)>& take,
                   const std::function<void()>& on_judged) {
    OpeningCandidates candidates(order.rules, derive_seed(order.seed, "candidates", 0),
                                 order.standard);
    std::int64_t found = 0;
    for (int games_without_opening = 0;
         found < order.count && games_without_opening < most_games_without_opening;
         ++games_without_opening) {
        if (stop.stop_requested()) throw Stopped();
        candidates.begin_game();
        while (candidates.advance()) {
            const auto margin = judge.balance_of(candidates.position(), order.standard.within);
            on_judged();
            if (!margin) continue;
            take({candidates.position(), *margin, candidates.moves()});
            ++found;
            games_without_opening = -1;
            break;  // a later position of this game would be much the same opening
        }
    }
}

}  // namespace sungka::arena
