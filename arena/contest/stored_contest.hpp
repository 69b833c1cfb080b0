/// Makes a stored contest ready to go on, wherever its folder now is.
#pragma once

#include "arena/store/run_folder.hpp"
#include "arena/store/store.hpp"

namespace sungka::arena {

/// Points the plan to the programs in `folder`, copies the house bots' new files, and makes the
/// run's files private.
void update_stored_contest(const RunFolder& folder, Store& store);

/// Points the house bots to the copies of their files in `house`.
void follow_house_copies(Plan& plan, const std::string& house);

}  // namespace sungka::arena
