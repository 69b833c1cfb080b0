#include "arena/contest/contest.hpp"

#include <cassert>

#include "arena/base/files.hpp"
#include "arena/base/log.hpp"
#include "arena/base/machine.hpp"
#include "arena/contest/enrollment.hpp"
#include "arena/contest/house_copies.hpp"
#include "arena/contest/standing_ladder.hpp"
#include "arena/contest/stored_contest.hpp"
#include "arena/formats/table.hpp"
#include "arena/run/run.hpp"
#include "arena/site/site_options.hpp"

namespace sungka::arena {
namespace {

RunFolder new_contest_folder(const std::string& path) {
    RunFolder folder = RunFolder::for_new_run(path, "contest");
    const std::string grades = folder.file(RunFolder::grades_name);
    if (!path_exists(grades)) return folder;
    folder.discard();
    throw InputError("a contest would overwrite " + grades + ". Choose another --out");
}

}  // namespace

Contest::Contest(Plan plan, ContestOptions options, RunObserver& observer, std::stop_token stop)
    : options_(std::move(options)),
      stop_(std::move(stop)),
      folder_(new_contest_folder(options_.run.folder)),
      new_plan_(std::move(plan)),
      observer_(observer),
      observers_{&observer, &files_, &requests_} {
    assert(new_plan_.contest && new_plan_.sandbox);
    is_standing_ = new_plan_.contest->standing;
    options_.run.site = true;
}

Contest::Contest(const std::string& folder, ContestOptions options, RunObserver& observer,
                 std::stop_token stop)
    : options_(std::move(options)),
      stop_(std::move(stop)),
      folder_(RunFolder::of_existing_run(folder)),
      store_(std::in_place, folder, Store::Access::write),
      observer_(observer),
      observers_{&observer, &files_, &requests_} {
    if (!plan().contest)
        throw InputError(folder + " holds a run that is not a contest. Choose another --out");
    is_standing_ = plan().contest->standing;
    options_.run.site = true;
    update_stored_contest(folder_, *store_);
}

Contest::~Contest() {
    intake_.reset();
    if (new_plan_.contest && !path_exists(Store::path_in(folder_.path()))) folder_.discard();
}

RunOutcome Contest::play_final(std::span<const Submission> submissions) {
    assert(!store_ && !is_standing_);
    return play_once([&] { return enroll_and_play(intake().admit(submissions)); });
}

RunOutcome Contest::play_admitted(std::vector<Admission> admissions) {
    assert(!store_ && !is_standing_);
    return play_once([&] { return enroll_and_play(std::move(admissions)); });
}

RunOutcome Contest::enroll_and_play(std::vector<Admission> admissions) {
    Launcher& launcher = intake().launcher();
    enroll_field(new_plan_, std::move(admissions));
    if (new_plan_.entrants.size() < 2) log::warn("too few were admitted for a game");
    keep_site_options();
    keep_house_bots(new_plan_, folder_);
    return play_run_in(folder_, launcher, new_plan_, options_.run, observers_, stop_);
}

Appeal Contest::appeal(const AppealRequest& request) {
    assert(store_);
    require_replaceable(plan(), request.submission.id);
    return decide_appeal(folder_, *store_, intake(), request, options_.run, observer_, stop_);
}

std::optional<std::string> Contest::set_withdrawn(const std::string& submission, bool withdrawn) {
    assert(store_);
    return change_withdrawal(folder_, *store_, submission, withdrawn);
}

RunOutcome Contest::resume() {
    assert(store_);
    return play_once([&] {
        return RunSession(folder_, *store_, intake().launcher(), options_.run, observers_, stop_)
            .play();
    });
}

void Contest::require_tools(std::span<const Submission> submissions) {
    intake().admitter().require_tools(submissions);
}

RunOutcome Contest::run_ladder(const std::function<void()>& poll) {
    require_standing();
    return play_once([&] {
        Launcher& launcher = intake().launcher();
        if (!store_) {
            format_of(new_plan_).fill_defaults(new_plan_);
            keep_site_options();
            keep_house_bots(new_plan_, folder_);
            Store::create(folder_.path(), new_plan_);
            store_.emplace(folder_.path(), Store::Access::write);
        }
        RunSession session(folder_, *store_, launcher, options_.run, observers_, stop_);
        return session.play_with(
            [&] { StandingLadder(session, intake(), requests_, stop_).run(poll); });
    });
}

std::vector<std::future<ContestEntry>> Contest::submit(const std::vector<Submission>& submissions) {
    require_standing();
    std::vector<FieldChange> changes;
    std::vector<std::future<ContestEntry>> answers;
    for (const Submission& submission : submissions) {
        changes.push_back({submission});
        answers.push_back(changes.back().answer.get_future());
    }
    requests_.add_changes(std::move(changes));
    return answers;
}

std::future<ContestEntry> Contest::withdraw(const std::string& submission) {
    require_standing();
    std::vector<FieldChange> changes;
    changes.push_back({.submission = {submission}, .withdraws = true});
    std::future<ContestEntry> answer = changes.back().answer.get_future();
    requests_.add_changes(std::move(changes));
    return answer;
}

Intake& Contest::intake() {
    if (intake_) return *intake_;
    intake_.emplace(options_.admission, plan(), folder_, files_.private_files(),
                    options_.run.concurrency.value_or(usable_cores()), options_.hidden, stop_);
    if (!store_) try_new_bots(new_plan_, intake_->launcher(), {folder_.path()}, stop_);
    return *intake_;
}

void Contest::keep_site_options() const {
    SiteOptions{.title = options_.title}.keep_for(folder_.path(), Readers::owner);
}

void Contest::require_standing() const {
    if (!is_standing_) throw InputError("this contest is a final, and not a standing ladder");
}

RunOutcome Contest::play_once(const std::function<RunOutcome()>& play) {
    const std::unique_ptr<Requests, void (*)(Requests*)> closer(
        &requests_, [](Requests* requests) { requests->close(); });
    RunOutcome outcome = play();
    if (outcome.failure) return outcome;
    // The house bots may have gained files in play.
    if (!store_) store_.emplace(folder_.path(), Store::Access::write);
    update_stored_contest(folder_, *store_);
    return outcome;
}

Plan plan_if_all_admitted(Plan plan, std::span<const Submission> submissions) {
    std::vector<Admission> admissions;
    for (const Submission& submission : submissions) {
        admissions.push_back({.entry = {submission.id}, .entrant = Entrant{}});
    }
    enroll_field(plan, std::move(admissions));
    if (submissions.empty() || plan.entrants.size() < 2) {
        throw InputError(plan.contest->submissions + " holds too few submissions for a game");
    }
    return plan;
}

}  // namespace sungka::arena
