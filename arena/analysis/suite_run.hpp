/// Tries a bot on a suite.
#pragma once

#include "arena/analysis/position_asker.hpp"
#include "arena/analysis/suite_file.hpp"

namespace sungka::arena {

struct SuiteAnswer {
    std::optional<Move> move;
    std::string problem;  ///< why there is no move
    bool ok = false;
};

/// An answer for each position. `progress` gets the number asked so far. Throws Stopped, and
/// InputError if the bot does not start.
std::vector<SuiteAnswer> try_suite(const std::vector<SuitePosition>& suite,
                                   const AskerSettings& settings, const std::stop_token& stop,
                                   const std::function<void(std::int64_t)>& progress);

}  // namespace sungka::arena
