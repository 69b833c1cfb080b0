/// Builds and checks one unpacked submission in each way that its author may have meant, until one
/// passes.
#pragma once

#include "arena/submission/admission.hpp"

namespace sungka::arena {

struct Attempt {
    std::vector<Finding> findings;   ///< "build", and then the checker's
    std::optional<Program> program;  ///< set if it passed
    std::string entry;
    BuildStep step;  ///< the one that built it; empty if none did

    /// Why a build file of the project's could not be tried. That is the host's fault.
    std::string missing_tool;

    bool blames_start = false;  ///< as in Advice
};

class Trial {
public:
    /// Built bots are put below `folder`. `scratch` is on the same disk.
    Trial(const AdmissionSettings& settings, const Builder& builder, Launcher& launcher,
          std::string folder, std::string scratch, std::stop_token stop);

    /// Returns the attempt that passed, or else the one that came furthest. Throws Stopped.
    Attempt run(const Unpacked& source, const BuildPlan& plan, const std::string& id);

private:
    Attempt try_plan(const Unpacked& source, const BuildPlan& plan);
    Attempt try_runs(const Built& built, const std::vector<WordList>& runs, const FileSet& files);
    std::string new_folder();

    const AdmissionSettings& settings_;
    const Builder& builder_;
    Launcher& launcher_;
    std::string folder_;
    std::string scratch_;
    std::stop_token stop_;
    std::string id_;
    int folders_ = 0;
    bool out_of_time_ = false;  ///< a build took too long, so no other is tried
};

}  // namespace sungka::arena
