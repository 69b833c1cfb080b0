/// Words what went wrong in the check of a bot's simulation.
#pragma once

#include "arena/model/records.hpp"
#include "arena/player/checker.hpp"
#include "arena/player/checker_exchange.hpp"
#include "arena/player/simulation_answer.hpp"

namespace sungka::arena {

/// What came of one `query after`.
struct QueryReply {
    Exchange exchange;
    std::optional<Fault> fault;
    std::optional<std::string> response;
    std::optional<SimulatedPosition>
        answer;                      ///< set if the response is a position, and no fault came
    std::vector<std::string> wrong;  ///< the answer's differences from the engine's
};

/// For a reply whose answer has differences. It draws the boards.
Finding wrong_answer(const SimulationCase& asked, const QueryReply& reply, TestedRule at_fault);

/// For a reply with no answer, after `agreed` right ones.
Finding no_position(const SimulationCase& asked, const QueryReply& reply, int agreed);

}  // namespace sungka::arena
