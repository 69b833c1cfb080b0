/// Reads a bot's answer to `query after`, and compares it with the engine's position.
#pragma once

#include "arena/player/simulation_case.hpp"
#include "arena/report/board_cells.hpp"

namespace sungka::arena {

/// A position as a bot wrote it. Position::parse would refuse a wrong count of shells, and would
/// make a pass or a sweep that the bot forgot.
struct SimulatedPosition {
    BoardCells board;
    std::string mover;
    std::string phase;
    std::optional<int> round;
    std::optional<int> lead;
};

/// Empty if `fen` is not the notation of a board with that many holes.
std::optional<SimulatedPosition> read_simulated(std::string_view fen, int holes);

/// The engine's position, or the end of the round if the bot stops there.
const Position& expected_of(const SimulationCase& asked, const SimulatedPosition& answer);

/// Each is like "South's store should be 3, not 4". Empty if the answer is right.
std::vector<std::string> differences(const SimulationCase& asked, const SimulatedPosition& answer);

/// The case's own rule, unless the wrong answer shows that the bot applied another one there.
TestedRule rule_at_fault(const SimulationCase& asked, const SimulatedPosition& answer);

}  // namespace sungka::arena
