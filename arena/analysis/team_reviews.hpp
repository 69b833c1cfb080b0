/// Each contestant's own analysis, in DIR/private/ID. It tells nothing of an opponent's moves.
#pragma once

#include <string>

namespace sungka::arena {

class RunAnalysis;

/// Writes all that this judge has analysed. Returns the number of contestants who got a review.
int write_team_reviews(const std::string& run_folder, const RunAnalysis& analysis);

/// Call it before games are replaced, because the reviews name games by their ids.
void remove_team_reviews(const std::string& run_folder);

}  // namespace sungka::arena
