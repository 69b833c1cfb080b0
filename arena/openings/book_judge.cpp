#include "arena/openings/book_judge.hpp"

#include <cassert>
#include <cmath>

#include <fmt/core.h>

#include "arena/base/errors.hpp"
#include "arena/base/log.hpp"

namespace sungka::arena {
namespace {

/// One search: `steps` deeper than the judge's limits (shallower if negative), whose margin may
/// exceed the allowed one by `slack` shells.
struct Stage {
    int steps;
    int slack;
};

/// The shallow searches throw out most candidates for a small part of the cost.
constexpr Stage stages[] = {{-3, 4}, {-2, 2}, {-1, 0}, {0, 0}, {1, 0}};

/// The two searches that play a pair from a decisive opening.
constexpr int expert_steps = -1;
constexpr int novice_steps = -3;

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

/// A book sets only the first round, so only that round is judged.
Rules first_round_of(Rules rules) {
    rules.rounds = 1;
    return rules;
}

}  // namespace

BookJudge::BookJudge(Launcher& launcher, const std::stop_token& stop, const Entrant& bot,
                     const Rules& rules, const Timing& timing, int seed, bool decisive)
    : expert_(launcher, stop, bot, first_round_of(rules), timing, seed) {
    assert(!bot.limits.tc);
    if (!decisive) return;
    if (!stepped(bot.limits, novice_steps)) {
        throw InputError(fmt::format(
            "--decisive plays the judge against a much shallower search, and {} leaves none. Give "
            "it at least depth 7, 64 nodes or 64 ms",
            bot.limits.text()));
    }
    novice_.emplace(launcher, stop, bot, first_round_of(rules), timing, seed);
}

std::optional<double> BookJudge::balance_of(const Position& position, double within) {
    const Position round = position.as_last_round();
    double margin = 0;
    for (const Stage& stage : stages) {
        const auto limits = stepped(expert_.bot().limits, stage.steps);
        if (!limits) continue;
        margin = margin_of(round, *limits);
        if (std::abs(margin) > within + stage.slack) return std::nullopt;
        if (novice_ && stage.steps == expert_steps && !expert_wins_pair(round)) return std::nullopt;
    }
    return margin;
}

int BookJudge::play_out(Position position, const Seat& mover, const Seat& other) {
    const Side first = position.mover();
    while (!position.over()) {
        const Seat& due = position.mover() == first ? mover : other;
        position.play(due.analyzer.ask(position, due.limits).move);
    }
    return position.margin(first);
}

double BookJudge::margin_of(const Position& position, const BotLimits& limits) {
    if (const auto score = expert_.ask(position, limits).score) return *score / 100.0;
    if (!std::exchange(warned_of_no_score_, true)) {
        log::warn(fmt::format(
            "bot {} gave no score at {}. Such positions are judged by the margin of a round that "
            "it plays against itself, which is slower and less sure",
            quote(expert_.bot().name), limits.text()));
    }
    return play_out(position, {expert_, limits}, {expert_, limits});
}

bool BookJudge::expert_wins_pair(const Position& position) {
    const Seat expert{expert_, *stepped(expert_.bot().limits, expert_steps)};
    const Seat novice{*novice_, *stepped(expert_.bot().limits, novice_steps)};
    novice_->forget();
    const int as_mover = play_out(position, expert, novice);
    novice_->forget();
    return as_mover > play_out(position, novice, expert);
}

}  // namespace sungka::arena
