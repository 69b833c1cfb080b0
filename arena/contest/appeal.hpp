/// Replaces one entrant of a stored contest, so that going on with the run replays its games alone.
#pragma once

#include "arena/contest/admission.hpp"
#include "arena/store/run_folder.hpp"
#include "arena/store/store.hpp"

namespace sungka::arena {

/// Throws InputError if this run has no room for the submission.
void require_replaceable(const Plan& plan, const std::string& submission);

/// `admission` is one that passed. The run as it stood is kept in a new folder inside its own,
/// whose path is returned.
std::string replace_entrant(const RunFolder& folder, Store& store, Admission admission);

}  // namespace sungka::arena
