/// A contest's submissions on their way in: admitted, announced, and their logs filed.
#pragma once

#include "arena/cli/venue.hpp"
#include "arena/config/settings.hpp"
#include "arena/contest/admission.hpp"
#include "arena/contest/private_files.hpp"
#include "arena/store/run_folder.hpp"

namespace sungka::arena {

class Intake {
public:
    /// The rules and the timing are the plan's, as a stored run goes on as it began.
    Intake(const Settings& settings, const Plan& plan, const RunFolder& folder, const Venue& venue);
    Intake(const Intake&) = delete;
    ~Intake();

    const Admitter& admitter() const { return admitter_; }
    const PrivateFiles& files() const { return files_; }

    /// Throws InputError for a missing tool, before any is admitted or rejected.
    std::vector<Admission> admit(std::span<const Submission> submissions) const;

private:
    std::string built_;
    Admitter admitter_;
    PrivateFiles files_;
    int threads_;
};

/// Gives the site its title, and the rule by which it ranks.
void describe_site(const Plan& plan, const Settings& settings, const RunFolder& folder);

/// Makes a contest's folder and sandbox, tries the house bots, and returns what `hold` returns.
/// If it fails before anything is stored or built, it leaves nothing behind.
int with_new_contest(Plan& plan, const Settings& settings,
                     const std::function<int(const RunFolder&, Venue&, const Intake&)>& hold);

}  // namespace sungka::arena
