/// An appeal is played in a copy of the contest, which takes the contest's place only when it is
/// finished. So a stop or a failure leaves the games and the grades as they were.
#pragma once

#include "arena/store/run_folder.hpp"
#include "arena/store/store.hpp"
#include "arena/submission/admission.hpp"

namespace sungka::arena {

/// Which of the entry's pairs are played again.
enum class Replay { none, forfeits, all };

/// Makes the copy, with the admitted submission in place of its old entry, and returns its folder.
/// The pairs to be played again are left out. A copy that the same appeal left unfinished is
/// reused, and any other is removed.
std::string make_appeal_draft(const RunFolder& folder, const Store& store, Admission admission,
                              Replay replay);

}  // namespace sungka::arena
