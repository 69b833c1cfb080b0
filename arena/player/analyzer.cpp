#include "arena/player/analyzer.hpp"

#include <fmt/core.h>

#include "arena/base/errors.hpp"
#include "arena/player/preflight.hpp"

namespace sungka::arena {

Analyzer::Analyzer(Launcher& launcher, std::stop_token stop, Entrant bot, const Rules& rules,
                   const Timing& timing, int seed)
    : bot_(std::move(bot)), timing_(timing), seed_(seed), player_(launcher, std::move(stop)) {
    // This is not a game, so a late answer is accepted. Only a hang is an error.
    timing_.grace = timing.move_timeout;
    prepare_or_refuse(player_, bot_, rules, timing);
    forget();
}

void Analyzer::forget() {
    if (const auto fault = player_.begin_game(seed_)) {
        throw InputError(describe_fault(bot_.name, *fault));
    }
}

Analyzer::Analysis Analyzer::ask(const Position& position, const BotLimits& limits) {
    const GameClock clock(limits, timing_);
    const Answer answer =
        player_.think(position, clock.go_limits(position.mover(), clock), clock.allowance());
    if (answer.fault) throw InputError(describe_fault(bot_.name, *answer.fault));
    const Move move = to_number<Move>(answer.move).value_or(0);
    if (!position.is_legal(move)) {
        throw InputError(fmt::format("bot {} played {}, which is not legal in {}", quote(bot_.name),
                                     quote(answer.move), position.fen()));
    }
    return {move, answer.info.score};
}

}  // namespace sungka::arena
