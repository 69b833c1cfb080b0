/// Adds admitted and rejected submissions to a contest's Plan, each under a unique name.
#pragma once

#include "arena/model/plan.hpp"
#include "arena/submission/admission.hpp"

namespace sungka::arena {

/// An admitted program as the entry plays it: under its id, and on the contest's terms.
Entrant entrant_for(const Plan& plan, const ContestEntry& entry, Entrant built);

/// Adds all submissions to a plan that holds only its house bots. Their order among the entrants is
/// shuffled with the plan's seed, because that order is the seeding of the rounds and the last
/// tie-break. The format's defaults are then set.
void enroll_field(Plan& plan, std::vector<Admission> admissions);

/// The entry of a submission that is in play, or else its rejected one; null if it has neither.
const ContestEntry* current_entry(const Plan& plan, const std::string& submission);

/// After an appeal: an admitted submission takes the place of its old entry, if it had one.
/// Returns its number among the entrants.
/// If `replays`, the entry records the hash that it had.
int enroll_replacement(Plan& plan, Admission admission, bool replays);

/// In a standing ladder: the version in play is retired, and the new one gets its own rating.
/// A rejected version is recorded, and retires nothing.
ContestEntry enroll_version(Plan& plan, Admission admission);

/// Retires a submission's version in play, and forgets its rejection.
void withdraw(Plan& plan, const std::string& submission);

/// Takes a final's entry out of the ranking, or puts it back. Returns whether that is a change.
/// Throws InputError if there is no such entry.
bool set_withdrawn(Plan& plan, const std::string& submission, bool withdrawn);

}  // namespace sungka::arena
