/// Suites: books whose lines go on with the right moves, as in `FEN; bm 4 6`.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include <sungka/position.hpp>

namespace sungka::arena {

struct SuitePosition {
    Position position;
    std::vector<Move> right;
    int line = 0;
    std::string grade;  ///< from the last comment `# grade: TEXT` above it
};

/// `name` is a path, or else a preset that has a shipped suite. Throws InputError.
std::string find_suite(const std::string& name);

/// The rules are `rules`, or else those of a comment `# rules: RULES`, or else the default. Throws
/// InputError, which names the line.
std::vector<SuitePosition> read_suite(const std::string& path, const std::optional<Rules>& rules);

}  // namespace sungka::arena
