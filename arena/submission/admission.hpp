/// Admits a submission to a contest: unpacks it, then builds and checks it in the sandbox.
#pragma once

#include <functional>

#include "arena/model/contest_plan.hpp"
#include "arena/player/checker.hpp"
#include "arena/submission/builder.hpp"

namespace sungka::arena {

struct AdmissionSettings {
    Rules rules;
    Timing timing;
    std::vector<Recipe> recipes;
    SubmissionLimits size;
    BuildSettings build;
};

/// The result for one submission.
struct Admission {
    /// Its alias is the manifest's, so it may be empty or the same as another's.
    ContestEntry entry;

    /// Empty if the submission was rejected. The entrant is named by the id, and has no limits yet.
    /// Its identity follows from the submission's contents and its recipe, so a rebuild keeps it.
    std::optional<Entrant> entrant;

    /// Equal for submissions that differ only in their alias or their documents.
    std::string program_key;

    /// For the contestant alone: the intake's notes, the compiler's output and the check's report.
    std::string log;

    std::vector<Finding> findings;  ///< "intake", "build", and then the checker's
};

/// A bad submission is returned as a rejection. Only the host's problems are thrown: InputError for
/// a missing tool, MachineError, and Stopped. Several threads may call it at once.
class Admitter {
public:
    /// Built bots are put below `folder`, each in a folder named for its contents, and are played
    /// from there. The sandbox should hide `folder`.
    Admitter(AdmissionSettings settings, SandboxLauncher& sandbox, const std::string& folder,
             std::stop_token stop = {});

    /// Throws one InputError that names each tool that these need and the sandbox cannot run.
    void require_tools(std::span<const Submission> submissions) const;

    /// The submission's hash as `admit` would give it, found by unpacking only.
    std::string hash_of(const Submission& submission) const;

    Admission admit(const Submission& submission) const;

    /// Calls `require_tools`, and then `admit` on `threads` threads. The results are in the order
    /// given.
    /// `report` is called for each result when it is ready, one call at a time.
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
