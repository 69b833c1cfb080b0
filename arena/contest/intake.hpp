/// Builds and checks a contest's submissions in its sandbox, and writes their logs.
#pragma once

#include "arena/contest/private_files.hpp"
#include "arena/store/run_folder.hpp"
#include "arena/submission/admission.hpp"

namespace sungka::arena {

class Intake {
public:
    /// Creates the plan's sandbox. The rules and the timing of `settings` are replaced by the
    /// plan's, because a stored contest keeps those that it began with. `hidden` is as for
    /// `make_sandbox`.
    Intake(AdmissionSettings settings, const Plan& plan, const RunFolder& folder,
           PrivateFiles& files, int threads, std::vector<std::string> hidden,
           const std::stop_token& stop);
    Intake(const Intake&) = delete;
    Intake& operator=(const Intake&) = delete;
    ~Intake();

    /// The contest's games are played in the same sandbox.
    Launcher& launcher() const;

    const Admitter& admitter() const { return admitter_; }
    PrivateFiles& files() const { return files_; }

    /// Throws InputError for a missing tool, before any submission is admitted or rejected.
    std::vector<Admission> admit(std::span<const Submission> submissions) const;

private:
    std::unique_ptr<SandboxLauncher> sandbox_;
    std::string built_;
    Admitter admitter_;
    PrivateFiles& files_;
    int threads_;
};

}  // namespace sungka::arena
