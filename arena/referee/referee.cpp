#include "arena/referee/referee.hpp"

#include <fmt/core.h>
#include <sungka/game.hpp>

namespace sungka::arena {
namespace {

using Seats = std::array<const Seat*, 2>;

constexpr std::string_view too_many_nodes = "passed its node limit";

std::optional<Fault> check_nodes(const Seat& seat, const Ply& ply) {
    const BotLimits& limits = seat.bot.limits;
    if (!seat.enforces_nodes || !is_far_past_node_limit(ply.nodes, limits)) return std::nullopt;
    return seat.player.dismiss(
        Termination::limit,
        fmt::format("{}: it reported {} nodes for a move, and was allowed {}", too_many_nodes,
                    *ply.nodes, *limits.nodes),
        "");
}

std::optional<Fault> make_ready(const Seat& seat, const Rules& rules, const Timing& timing) {
    auto fault = seat.player.prepare(seat.bot, rules, timing.ready_timeout);
    return fault ? fault : seat.player.begin_game(seat.seed);
}

void play_out(GameRecord& record, const Seats& seats, const Timing& timing) {
    Game game(record.start);
    std::array clocks{GameClock(seats[0]->bot.limits, timing, seats[0]->bot.idle_allowance),
                      GameClock(seats[1]->bot.limits, timing, seats[1]->bot.idle_allowance)};
    std::size_t charged = 0;

    while (!game.position().over()) {
        const int mover = index_of(game.position().mover());
        RefereedMove answer =
            ask_for_move(seats[mover]->player, game.position(), clocks[mover], clocks[1 - mover]);
        if (!answer.fault) answer.fault = check_nodes(*seats[mover], answer.ply);
        if (answer.fault) {
            record.forfeits[mover] = std::move(answer.fault);
            break;
        }
        game.play(answer.ply.move);
        record.plies.push_back(answer.ply);
        clocks[mover].charge_idle(answer.idle);

        // Charge the clocks only after both opening choices, so that the second player does not
        // learn how long the first one took.
        for (; !game.choice_pending() && charged < record.plies.size(); ++charged) {
            clocks[index_of(record.plies[charged].side)].charge(record.plies[charged].time);
        }
    }
    record.final = game.position();
}

}  // namespace

bool is_referees_limit(const Fault& fault) {
    return fault.detail == overlong_line || fault.detail.starts_with(too_many_nodes);
}

RefereedMove ask_for_move(Player& player, const Position& position, const GameClock& clock,
                          const GameClock& opponents) {
    const Side side = position.mover();
    Answer answer = player.think(position, clock.go_limits(side, opponents), clock.allowance());
    const Move move = to_number<Move>(answer.move).value_or(0);
    if (!answer.fault && !position.is_legal(move)) {
        answer.fault = player.dismiss(
            Termination::illegal,
            "played " + quote(answer.move) + ", which is not legal in " + position.fen(),
            "bestmove " + answer.move);
    }
    return {{move, side, answer.time, answer.info.score, answer.info.depth, answer.info.nodes},
            std::move(answer.fault),
            answer.idle};
}

GameRecord referee_game(const Position& start, const Timing& timing, const Seat& south,
                        const Seat& north) {
    const Seats seats{&south, &north};
    GameRecord record{.start = start, .final = start};
    record.forfeits = {make_ready(south, start.rules(), timing),
                       make_ready(north, start.rules(), timing)};
    if (!record.forfeits[0] && !record.forfeits[1]) play_out(record, seats, timing);
    record.spare_bestmove = {south.player.take_spare_bestmove(),
                             north.player.take_spare_bestmove()};
    record.margin = record.expected_margin();
    return record;
}

}  // namespace sungka::arena
