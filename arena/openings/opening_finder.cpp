#include "arena/openings/opening_finder.hpp"

#include <bit>
#include <thread>

#include <fmt/core.h>

#include "arena/base/errors.hpp"
#include "arena/base/files.hpp"
#include "arena/openings/opening_candidates.hpp"

namespace sungka::arena {
namespace {

using namespace std::chrono_literals;

// A search gives up at either limit. Counts, unlike times, are the same on every machine.
constexpr int most_games = 1000;
constexpr int most_judged = 100;

/// A batch system signals the judge and the arena together, and the judge may die first. Wait this
/// long for our own signal before reporting a failure.
constexpr auto signal_lag = 200ms;

/// Tables in the user's cache would give the same seed other openings on another machine.
Entrant judge_bot() {
    return {.name = "sigay",
            .program = {.command = {program_folder() + "/sungka-sigay"}, .dir = "/"},
            .options = {{"Tables", "none"}, {"Hash", "2"}},
            .limits = {.nodes = judge_nodes}};
}

/// A search takes the first position that passes, and a run uses up those near the start. So later
/// searches, and all under a lowered standard, may begin deeper.
int most_extra_moves(const SearchId& id) {
    constexpr int under_lowered_standard = 12;
    return (id.standard > 0 ? under_lowered_standard : 0) +
           std::bit_width(static_cast<std::uint64_t>(id.index) / 512);
}

}  // namespace

SearchResult OpeningFinder::find(const OpeningSearch& search) {
    if (search.judge_version != current_judge_version) {
        throw MachineError(
            fmt::format("the run needs version {} of the judge of openings, and this is version {}",
                        search.judge_version, current_judge_version));
    }
    try {
        return {search.id, first_opening(search)};
    } catch (const InputError& error) {
        judge_.reset();
        std::this_thread::sleep_for(signal_lag);
        if (stop_.stop_requested()) throw Stopped();
        throw MachineError(std::string("the judge of balanced openings failed: ") + error.what());
    }
}

std::optional<BookOpening> OpeningFinder::first_opening(const OpeningSearch& search) {
    if (!judge_) {
        const Timing patient{.ready_timeout = Timing{}.move_timeout};
        judge_.emplace(launcher_, stop_, judge_bot(), search.rules, patient, 1, false);
    }
    judge_->forget();
    const OpeningStandard& standard = opening_standards.at(search.id.standard);
    OpeningCandidates candidates(search.rules, search.seed, standard);
    int judged = 0;
    for (int game = 0; game < most_games && judged < most_judged; ++game) {
        if (stop_.stop_requested()) throw Stopped();
        candidates.begin_game(most_extra_moves(search.id));
        while (candidates.advance()) {
            ++judged;
            if (const auto margin = judge_->balance_of(candidates.position(), standard.within)) {
                return BookOpening{candidates.position(), *margin, candidates.moves()};
            }
        }
    }
    return std::nullopt;
}

}  // namespace sungka::arena
