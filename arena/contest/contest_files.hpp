/// Writes a contest's own files as its run goes on: the contestants' logs, and the grades.
#pragma once

#include "arena/contest/private_files.hpp"
#include "arena/run/run_observer.hpp"

namespace sungka::arena {

/// This observer does nothing for a run that is not a contest.
class ContestFiles final : public RunObserver {
public:
    explicit ContestFiles(const std::string& run_folder)
        : private_(run_folder),
          aliases_path_(run_folder + '/' + std::string(RunFolder::aliases_name)) {}

    void on_counted(const Plan& plan, const PairRecord& pair) override;
    void on_pause(const Plan& plan) override;
    void on_end(const RunOutcome& outcome) override;
    Transcript::ErrorSink error_sink(const Plan& plan) override;

    PrivateFiles& private_files() { return private_; }

private:
    PrivateFiles private_;
    std::string aliases_path_;
};

/// Grades are written only for a finished final. Empty for any other run.
std::optional<std::string> grades_path(const RunOutcome& outcome);

}  // namespace sungka::arena
