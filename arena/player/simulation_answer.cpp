#include "arena/player/simulation_answer.hpp"

#include <fmt/core.h>

#include "engine/text.hpp"

namespace sungka::arena {
namespace {

std::optional<BoardCells> read_cells(std::string_view text, int holes) {
    const std::vector<std::string_view> parts = split(text, '/');
    if (parts.size() != 4) return std::nullopt;
    BoardCells board;
    for (const int side : {0, 1}) {
        for (const std::string_view cell : split(parts[2 * side], ',')) {
            const auto shells = to_number<int>(cell);
            if (!shells && !equal_ignoring_case(cell, "x")) return std::nullopt;
            board.rows[side].push_back(shells);
        }
        const auto store = to_number<int>(parts[2 * side + 1]);
        if (!store || std::ssize(board.rows[side]) != holes) return std::nullopt;
        board.stores[side] = *store;
    }
    return board;
}

SimulatedPosition as_simulated(const Position& position) {
    return read_simulated(position.fen(), position.rules().holes).value();
}

std::string cell_text(std::optional<int> shells) {
    return shells ? std::to_string(*shells) : "x";
}

/// Whether a hole has gained shells that no capture, made or missed, could explain.
bool sows_past(Place landing, const BoardCells& right, const BoardCells& answer) {
    for (const Side side : {Side::south, Side::north}) {
        const int in_reach = side == landing.side ? landing.hole : right.holes() + 1 - landing.hole;
        for (int hole = 1; hole <= right.holes(); ++hole) {
            if (hole != in_reach && answer.hole(side, hole) > right.hole(side, hole)) return true;
        }
    }
    return false;
}

}  // namespace

std::optional<SimulatedPosition> read_simulated(std::string_view fen, int holes) {
    Words fields(fen);
    auto board = read_cells(fields.next(), holes);
    const std::string mover = lower_case(fields.next());
    std::string phase = lower_case(fields.next());
    if (phase.empty()) phase = mover == "-" ? "over" : "play";
    const bool is_mover = mover == "s" || mover == "n" || mover == "-";
    const bool is_phase = phase == "open" || phase == "play" || phase == "solo" || phase == "over";
    if (!board || !is_mover || !is_phase) return std::nullopt;
    const auto round = to_number<int>(fields.next());
    return SimulatedPosition{std::move(*board), mover, phase, round, to_number<int>(fields.next())};
}

const Position& expected_of(const SimulationCase& asked, const SimulatedPosition& answer) {
    return answer.phase == "over" ? asked.after_as_last_round : asked.after;
}

std::vector<std::string> differences(const SimulationCase& asked, const SimulatedPosition& answer) {
    const Position& expected = expected_of(asked, answer);
    const SimulatedPosition right = as_simulated(expected);
    std::vector<std::string> found;
    const auto compare = [&](std::string_view what, const std::string& should,
                             const std::string& is) {
        if (should != is) found.push_back(fmt::format("{} should be {}, not {}", what, should, is));
    };
    for (const Side side : {Side::south, Side::north}) {
        for (int hole = 1; hole <= right.board.holes(); ++hole) {
            compare(fmt::format("{}'s hole {}", title_of(side), hole),
                    cell_text(right.board.hole(side, hole)),
                    cell_text(answer.board.hole(side, hole)));
        }
        compare(fmt::format("{}'s store", title_of(side)), cell_text(right.board.store(side)),
                cell_text(answer.board.store(side)));
    }
    compare("the mover", right.mover, answer.mover);
    compare("the phase", right.phase, answer.phase);

    // A bot that simulates one round need not know the round or the lead.
    const bool is_new_round = expected.round() != asked.before.round();
    const bool adds_to_lead =
        expected.over() && answer.lead != asked.before.lead() && answer.lead != 0;
    if (answer.round && is_new_round) {
        compare("the round", cell_text(right.round), cell_text(answer.round));
    }
    if (answer.lead && (is_new_round || adds_to_lead)) {
        compare("the lead", cell_text(right.lead), cell_text(answer.lead));
    }
    return found;
}

TestedRule rule_at_fault(const SimulationCase& asked, const SimulatedPosition& answer) {
    const SimulatedPosition right = as_simulated(asked.after);
    if (asked.rule < TestedRule::round_end && answer.phase == "over") return TestedRule::round_end;
    if (asked.rule > TestedRule::capture) return asked.rule;

    // What is left are plain moves that end in the store or in an empty hole.
    if (answer.board == right.board) {
        return answer.mover != right.mover ? TestedRule::extra_turn : TestedRule::empty_row;
    }
    if (asked.rule == TestedRule::extra_turn) return TestedRule::sowing;
    // A hand that relays from an empty hole sows on, often to its store, and then keeps the turn.
    const bool sows_on =
        asked.rule == TestedRule::capture && sows_past(asked.landing, right.board, answer.board);
    if (sows_on || answer.mover != right.mover) return TestedRule::own_relay;
    const Side mover = asked.before.mover();
    return answer.board.store(mover) > right.board.store(mover) ? TestedRule::capture : asked.rule;
}

}  // namespace sungka::arena
