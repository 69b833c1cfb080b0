/// Shows a run in the terminal: its start, its progress and its results.
#pragma once

#include "arena/cli/progress.hpp"
#include "arena/run/run_observer.hpp"

namespace sungka::arena {

int exit_status_of(TestResult result);

class RunPrinter final : public RunObserver {
public:
    explicit RunPrinter(bool as_json) : as_json_(as_json) {}

    void on_start(const RunStart& start) override;
    void on_played(const Plan& /*plan*/, const PairRecord& pair) override {
        progress_->on_played(pair);
    }
    void on_tick(const Results& results) override { progress_->on_tick(results); }
    void on_pause(const Plan& /*plan*/) override { progress_.reset(); }
    void on_end(const RunOutcome& /*outcome*/) override { progress_.reset(); }

    /// Prints the results, and returns the exit status. If the run did not finish, it then throws
    /// the run's failure, or Stopped.
    int finish(const RunOutcome& outcome);

private:
    void print_results(const RunOutcome& outcome) const;
    void show_file_counts(const Plan& plan, const std::string& folder);

    bool as_json_;
    std::optional<Progress> progress_;
    std::optional<std::string> shown_file_counts_;
};

}  // namespace sungka::arena
