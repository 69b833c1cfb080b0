#include "arena/run/book_maker.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "arena/base/digest.hpp"
#include "arena/base/display.hpp"
#include "arena/base/errors.hpp"
#include "arena/base/log.hpp"
#include "arena/schedule/opening_candidates.hpp"

namespace sungka::arena {
namespace {

using namespace std::chrono_literals;

class BookProgress {
public:
    explicit BookProgress(std::int64_t wanted) : wanted_(wanted) {}

    void note_judged(std::int64_t found) {
        ++judged_;
        const Clock::duration elapsed = Clock::now() - started_;
        if (elapsed < next_report_) return;
        std::string line =
            fmt::format("{}/{} openings, {} judged", found, wanted_, count_of(judged_, "position"));
        if (found > 0) {
            const auto left = std::chrono::duration<double>(elapsed) * (wanted_ - found) / found;
            line += "  ETA " + describe_duration(std::chrono::ceil<std::chrono::seconds>(left));
        }
        if (log::on_terminal()) {
            log::status(line);
            next_report_ = elapsed + 100ms;
        } else {
            log::info(line);
            next_report_ = elapsed + std::min<Clock::duration>(elapsed, 60s);
        }
    }

private:
    using Clock = std::chrono::steady_clock;

    std::int64_t wanted_;
    std::int64_t judged_ = 0;
    Clock::time_point started_ = Clock::now();
    Clock::duration next_report_ = 1s;
};

}  // namespace

void find_openings(const BookOrder& order, BookJudge& judge, const std::stop_token& stop,
                   const std::function<void(const BookOpening&)>& take) {
    OpeningCandidates candidates(order.rules, derive_seed(order.seed, "candidates", 0),
                                 order.standard);
    BookProgress progress(order.count);
    std::int64_t found = 0;
    for (int barren = 0; found < order.count && barren < most_barren_games; ++barren) {
        if (stop.stop_requested()) throw Stopped();
        candidates.begin_game();
        while (candidates.advance()) {
            const auto margin = judge.balance_of(candidates.position(), order.standard.within);
            progress.note_judged(found);
            if (!margin) continue;
            take({candidates.position(), *margin, candidates.moves()});
            ++found;
            barren = -1;
            break;  // a later position of this game would be much the same opening
        }
    }
}

}  // namespace sungka::arena
