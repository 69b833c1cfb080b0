#include "arena/run/book_judge.hpp"

#include <cmath>

#include <fmt/core.h>

#include "arena/base/errors.hpp"
#include "arena/base/log.hpp"
#include "arena/run/preflight.hpp"

namespace sungka::arena {
namespace {

/// A search some steps deeper than the judge's limits, and the shells that it may be further off.
struct Stage {
    int steps;
    int slack;
};

/// The shallow searches throw out most candidates for a small part of the cost.
constexpr Stage stages[] = {{-3, 4}, {-2, 2}, {-1, 0}, {0, 0}, {1, 0}};

/// A step is two moves of depth, or four times the nodes or time. Empty if that leaves no search.
std::optional<BotLimits> stepped(BotLimits limits, int steps) {
    const auto scaled = [steps](auto amount) {
        return static_cast<decltype(amount)>(
            std::min(std::ldexp(static_cast<double>(amount), 2 * steps), 0x1p62));
    };
    if (limits.depth) *limits.depth += 2 * steps;
    if (limits.nodes) limits.nodes = scaled(*limits.nodes);
    if (limits.move_time) limits.move_time = Milliseconds(scaled(limits.move_time->count()));
    if (limits.depth.value_or(1) < 1 || limits.nodes == 0U || limits.move_time == Milliseconds(0)) {
        return std::nullopt;
    }
    return limits;
}

}  // namespace

BookJudge::BookJudge(Launcher& launcher, std::stop_token stop, Entrant bot, const Rules& rules,
                     const Timing& timing, int seed)
    : bot_(std::move(bot)), timing_(timing), player_(launcher, std::move(stop)) {
    // No game is at stake, so a late answer is as good as any. Only a hang is an error.
    timing_.grace = timing.move_timeout;
    prepare_or_refuse(player_, bot_, rules, timing);
    if (const auto fault = player_.begin_game(seed)) {
        throw InputError(describe_fault(bot_.name, *fault));
    }
}

std::optional<double> BookJudge::balance_of(const Position& position, double within) {
    double margin = 0;
    for (const Stage& stage : stages) {
        const auto limits = stepped(bot_.limits, stage.steps);
        if (!limits) continue;
        margin = margin_of(position, *limits);
        if (std::abs(margin) > within + stage.slack) return std::nullopt;
    }
    return margin;
}

double BookJudge::margin_of(const Position& position, const BotLimits& limits) {
    if (const auto score = ask(position, limits).info.score) return *score / 100.0;
    if (!std::exchange(warned_of_no_score_, true)) {
        log::warn(fmt::format(
            "bot {} gave no score at {}. Such positions are judged by the margin of a round that "
            "it plays against itself, which is slower and less sure",
            quote(bot_.name), limits.text()));
    }
    return margin_by_self_play(position, limits);
}

double BookJudge::margin_by_self_play(const Position& position, const BotLimits& limits) {
    Position played = position.as_last_round();
    while (!played.over()) played.play(*to_number<Move>(ask(played, limits).move));
    return played.margin(position.mover());
}

Answer BookJudge::ask(const Position& position, const BotLimits& limits) {
    const GameClock clock(limits, timing_);
    Answer answer =
        player_.think(position, clock.go_limits(position.mover(), clock), clock.allowance());
    if (answer.fault) throw InputError(describe_fault(bot_.name, *answer.fault));
    if (!position.is_legal(to_number<Move>(answer.move).value_or(0))) {
        throw InputError(fmt::format("bot {} played {}, which is not legal in {}", quote(bot_.name),
                                     quote(answer.move), position.fen()));
    }
    return answer;
}

}  // namespace sungka::arena
