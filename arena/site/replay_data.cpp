#include "arena/site/replay_data.hpp"

#include <sungka/game.hpp>

#include "arena/base/errors.hpp"
#include "arena/model/game_clock.hpp"
#include "arena/site/public_text.hpp"

namespace sungka::arena {
namespace {

char letter_of(Action action) {
    switch (action) {
        case Action::lift: return 'l';
        case Action::relay: return 'r';
        case Action::drop: return 'd';
        case Action::capture: return 'c';
        case Action::sweep: return 's';
        case Action::extra_turn: return 'x';
        case Action::pass: return 'p';
        case Action::round_end: return 'e';
        case Action::new_round: return 'n';
        case Action::fill: return 'f';
        case Action::burn: return 'b';
    }
    return '?';
}

/// For each event: the action's letter, a capital for North; the cell, as one digit of base 32;
/// and the count, except in a drop. Cells are in the order of the position notation.
std::string trace_text(const Trace& trace, int holes) {
    constexpr std::string_view digits = "0123456789abcdefghijklmnopqrstuv";
    std::string text;
    for (const TraceEvent& event : trace) {
        const int in_row = event.place.hole == 0 ? holes : event.place.hole - 1;
        text += static_cast<char>(letter_of(event.action) -
                                  (event.player == Side::north ? 'a' - 'A' : 0));
        text += digits[index_of(event.place.side) * (holes + 1) + in_row];
        if (event.action != Action::drop) append_number(text, event.count);
    }
    return text;
}

/// The notation's fields after the board, which the page cannot tell from a trace.
std::string state_text(const Position& position) {
    const std::string fen = position.fen();
    return fen.substr(fen.find(' ') + 1);
}

/// One field of every ply, or an empty list if the bots never reported it. A contest publishes
/// nothing that a bot reported.
template <class Value>
auto reported(const Plan& plan, const GameRecord& game, std::optional<Value> Ply::*field) {
    std::vector<std::optional<Value>> values;
    bool any = false;
    for (const Ply& ply : game.plies) {
        values.push_back(ply.*field);
        any = any || values.back();
    }
    if (!any || plan.contest) values.clear();
    return values;
}

/// The mover's clock after each ply, in milliseconds.
auto clocks_of(const Plan& plan, const GameRecord& game) {
    std::array clocks{GameClock(plan.entrants[game.entrants[0]].limits, plan.timing),
                      GameClock(plan.entrants[game.entrants[1]].limits, plan.timing)};
    std::vector<std::optional<std::int64_t>> left;
    if (!clocks[0].remaining() && !clocks[1].remaining()) return left;
    for (const Ply& ply : game.plies) {
        GameClock& clock = clocks[index_of(ply.side)];
        clock.charge(ply.time);
        left.emplace_back();
        if (const auto time = clock.remaining()) left.back() = *time / Milliseconds(1);
    }
    return left;
}

}  // namespace

JsonObject traced_moves_data(const Position& start, const std::vector<Move>& moves) {
    std::vector<std::string> traces;
    std::vector<std::string> states;
    Game game(start);
    for (const Move move : moves) {
        traces.push_back(trace_text(game.play_traced(move), start.rules().holes));
        states.push_back(state_text(game.position()));
    }
    return JsonObject()
        .add("start", start.fen())
        .add("moves", moves)
        .add("traces", traces)
        .add("states", states);
}

JsonObject replay_data(const Plan& plan, const PairRecord& pair, int leg) {
    const GameRecord& record = pair.games[leg];
    std::vector<Move> moves;
    std::vector<std::int64_t> times;
    for (const Ply& ply : record.plies) {
        moves.push_back(ply.move);
        times.push_back(ply.time.count());
    }
    const JsonObject traced = at_place("game " + std::to_string(pair.game_id(leg)),
                                       [&] { return traced_moves_data(record.start, moves); });
    const bool from_start = record.start == Position(plan.rules);
    std::array<std::optional<JsonObject>, 2> forfeits;
    for (const int side : {0, 1}) {
        if (const auto& fault = record.forfeits[side]) {
            forfeits[side] = forfeit_data(plan, record.entrants[side], *fault);
        }
    }
    return JsonObject()
        .add("id", pair.game_id(leg))
        .add("bots", record.entrants)
        .add("opening", name_of(from_start ? OpeningKind::start : plan.openings))
        .add("margin", record.margin)
        .add("forfeits", forfeits)
        .merge(traced)
        .add("microseconds", times)
        .add("clocks", clocks_of(plan, record))
        .add("scores", reported(plan, record, &Ply::score))
        .add("depths", reported(plan, record, &Ply::depth))
        .add("nodes", reported(plan, record, &Ply::nodes));
}

}  // namespace sungka::arena
