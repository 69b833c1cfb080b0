/// An appeal: one entry of a stored contest is replaced, and only its games are played again.
#pragma once

#include "arena/contest/intake.hpp"
#include "arena/store/store.hpp"

namespace sungka::arena {

struct Appeal {
    std::string rejection;  ///< why the new submission failed; empty if it replaced the old one
    std::string log;        ///< if it failed, the path of its log
    std::string copy;       ///< otherwise, a new folder with the run as it was before
};

/// Throws InputError if this contest cannot take an appeal for the submission.
void require_replaceable(const Plan& plan, const std::string& submission);

/// Builds and checks the submission. If it passes, it takes the place of the old entry, whose
/// games are removed. If it fails, the run stays as it was.
Appeal decide_appeal(const RunFolder& folder, Store& store, const Intake& intake,
                     const Submission& submission);

}  // namespace sungka::arena
