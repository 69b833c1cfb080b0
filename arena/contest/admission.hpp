/// A submission's whole way into a contest: unpacked, built in the sandbox, and checked there.
#pragma once

#include "arena/contest/builder.hpp"
#include "arena/model/contest_roll.hpp"
#include "arena/player/checker.hpp"

namespace sungka::arena {

/// `read_admission_settings` of arena/config fills it from `admission_keys`, rules and timing.
struct AdmissionSettings {
    Rules rules;
    Timing timing;
    std::vector<Recipe> recipes;
    ManifestReader read_manifest;
    SubmissionLimits size;
    BuildSettings build;
};

/// How one submission fared.
struct Admission {
    /// Its alias is the manifest's, so it may be empty or the same as another's.
    ContestEntry entry;

    /// Unless it was rejected. It is named by the id, and has no limits yet. Its identity follows
    /// from the submission's contents and its recipe, so a rebuild keeps it.
    std::optional<Entrant> entrant;

    /// For the contestant alone: the intake's notes, the compiler's output and the check's report.
    std::string log;

    std::vector<Finding> findings;  ///< "intake", "build", and then the checker's
};

/// A bad submission is a value. What is thrown is the host's affair: InputError for a missing
/// tool, MachineError, and Stopped. Several threads may call it at once.
class Admitter {
public:
    /// Built bots are put below `folder`, each in a folder named for its contents, and are played
    /// from there. The sandbox should hide `folder`.
    Admitter(AdmissionSettings settings, SandboxLauncher& sandbox, const std::string& folder,
             std::stop_token stop = {});

    /// Throws one InputError that names each tool that these need and the sandbox cannot run.
    void require_tools(std::span<const Submission> submissions) const;

    /// The submission's hash as `admit` would give it, at the cost of unpacking alone.
    std::string hash_of(const Submission& submission) const;

    Admission admit(const Submission& submission) const;

    /// `require_tools`, and then `admit` on so many threads. The results are in the order given.
    /// `report` hears of each as it is done, one at a time.
    std::vector<Admission> admit_all(std::span<const Submission> submissions, int threads,
                                     const std::function<void(const Admission&)>& report) const;

private:
    Unpacked unpack_in(const std::string& scratch, const Submission& submission) const;

    AdmissionSettings settings_;
    SandboxLauncher& sandbox_;
    std::string folder_;
    std::stop_token stop_;
    Builder builder_;
};

}  // namespace sungka::arena
