/// Puts admitted and rejected submissions on a contest's Plan, under names that nobody else has.
#pragma once

#include "arena/contest/admission.hpp"
#include "arena/model/plan.hpp"

namespace sungka::arena {

/// Adds them all to a plan that holds only its house bots. Their order among the entrants is drawn
/// from the seed, as it seeds a Swiss or a knockout and breaks the last tie.
void enrol_field(Plan& plan, std::vector<Admission> admissions);

/// The entry of a submission that is in play, or else its rejected one; null if it has neither.
const ContestEntry* current_entry(const Plan& plan, const std::string& submission);

/// After an appeal: an admitted submission takes the place of its old entry, if it had one.
/// Returns its number among the entrants.
int enrol_replacement(Plan& plan, Admission admission);

/// In a standing ladder: the version in play is retired, and the new one is rated as itself.
/// A rejected version is noted, and retires nothing.
void enrol_version(Plan& plan, Admission admission);

/// Retires a submission's version in play, and forgets its rejection.
void withdraw(Plan& plan, const std::string& submission);

}  // namespace sungka::arena
