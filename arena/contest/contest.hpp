/// A contest as a service. The command line, the folder watcher and appeals all call it.
#pragma once

#include "arena/contest/appeal.hpp"
#include "arena/contest/contest_files.hpp"
#include "arena/contest/requests.hpp"
#include "arena/run/run_options.hpp"

namespace sungka::arena {

struct ContestOptions {
    RunOptions run;
    AdmissionSettings admission;
    std::string title;                ///< of a new contest's site
    std::vector<std::string> hidden;  ///< paths that bots must not see, beside the run's own
};

/// One thread creates the Contest and plays it. Meanwhile any thread may call `submit`, `withdraw`
/// and `view`.
/// As with `play_run`, a failure after the first game is in the outcome, and an earlier one is
/// thrown. Stopped is thrown if the stop comes while a final is being built, or during an appeal.
class Contest {
public:
    /// A new contest, whose entrants are its house bots. If it ends before it stores a run, it
    /// leaves only the logs and programs of the submissions that it built.
    Contest(Plan plan, ContestOptions options, RunObserver& observer, std::stop_token stop);

    /// A stored contest, under the plan that it began with.
    Contest(const std::string& folder, ContestOptions options, RunObserver& observer,
            std::stop_token stop);

    Contest(const Contest&) = delete;
    Contest& operator=(const Contest&) = delete;
    ~Contest();

    /// Only for the thread that plays.
    const Plan& plan() const { return store_ ? store_->plan() : new_plan_; }

    /// For a new final: builds and checks the submissions, and plays it.
    RunOutcome play_final(std::span<const Submission> submissions);

    /// The same for submissions that are checked already, and whose programs are in this run's
    /// folder.
    RunOutcome play_admitted(std::vector<Admission> admissions);

    /// For a stored final: see appeal.hpp. After either change, call `resume`, which writes the
    /// site and the other files.
    Appeal appeal(const AppealRequest& request);
    std::optional<std::string> set_withdrawn(const std::string& submission, bool withdrawn);
    RunOutcome resume();

    /// Throws InputError if these submissions need a tool that the sandbox lacks.
    void require_tools(std::span<const Submission> submissions);

    /// For a standing ladder: plays until it is stopped. It calls `poll`, which may be empty,
    /// before the first game, between batches of games, and a few times a second while it is idle.
    RunOutcome run_ladder(const std::function<void()>& poll = {});

    /// Gives a standing ladder a new version of each submission. Each future gets the version's
    /// entry once it is stored, admitted or rejected. A version already in play is not built again.
    ///
    /// The futures of these three functions throw std::future_error if the contest ends first.
    std::vector<std::future<ContestEntry>> submit(const std::vector<Submission>& submissions);

    /// Takes a submission out of a standing ladder's play. Its games still count. The future gets
    /// the entry that it had, whose id is empty if there was none.
    std::future<ContestEntry> withdraw(const std::string& submission);

    /// The results and the ranking, from the next time that the playing thread checks for requests.
    std::future<RunView> view() { return requests_.ask_for_view(); }

private:
    /// Makes the sandbox when it is first needed, and tries a new contest's house bots.
    Intake& intake();

    RunOutcome enroll_and_play(std::vector<Admission> admissions);
    void keep_site_options() const;
    void require_standing() const;

    /// Calls `play`, and refuses further requests once it has ended.
    RunOutcome play_once(const std::function<RunOutcome()>& play);

    ContestOptions options_;
    std::stop_token stop_;
    RunFolder folder_;
    Plan new_plan_;
    std::optional<Store> store_;
    bool is_standing_ = false;

    ContestFiles files_{folder_.path()};
    Requests requests_;
    RunObserver& observer_;
    ObserverList observers_;
    std::optional<Intake> intake_;
};

/// The plan of a new contest, as it would be if all these submissions were admitted.
Plan plan_if_all_admitted(Plan plan, std::span<const Submission> submissions);

}  // namespace sungka::arena
