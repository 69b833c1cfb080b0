#include "arena/contest/standing_ladder.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "arena/base/digest.hpp"
#include "arena/base/errors.hpp"
#include "arena/base/log.hpp"
#include "arena/contest/enrollment.hpp"

namespace sungka::arena {
namespace {

using namespace std::chrono_literals;

/// Pause regularly, because the contestants' forfeit files are written only at a pause.
constexpr auto longest_time_without_pause = 10min;

constexpr auto idle_poll_interval = 200ms;

/// Null unless exactly this version is in play. After a rejection the submission is always built
/// again, because the host may have raised a limit.
const ContestEntry* unchanged_entry(const Plan& plan, const Submission& submission,
                                    const Admitter& admitter) {
    const auto is_rejection = [&](const ContestEntry& entry) {
        return entry.submission == submission.id && !entry.rejection.empty();
    };
    const ContestEntry* entry = current_entry(plan, submission.id);
    if (entry == nullptr || std::ranges::any_of(plan.contest->entries, is_rejection))
        return nullptr;
    return entry->hash == admitter.hash_of(submission) ? entry : nullptr;
}

/// Takes changes from the front of the queue, and stops before a second one for the same
/// submission.
std::vector<FieldChange> take_independent(std::deque<FieldChange>& changes) {
    std::vector<FieldChange> taken;
    std::set<std::string> ids;
    while (!changes.empty() && ids.insert(changes.front().submission.id).second) {
        taken.push_back(std::move(changes.front()));
        changes.pop_front();
    }
    return taken;
}

}  // namespace

void StandingLadder::run(const std::function<void()>& poll) {
    for (bool has_pairs = true; !stop_.stop_requested();) {
        if (poll) poll();
        for (auto changes = requests_.take_changes(); !changes.empty();) {
            has_pairs = apply(take_independent(changes)) || has_pairs;
        }
        if (has_pairs) has_pairs = play(poll);
        requests_.on_tick(session_.results());
        if (!has_pairs) requests_.wait(idle_poll_interval, stop_);
    }
    throw Stopped();
}

bool StandingLadder::play(const std::function<void()>& poll) {
    const auto end = std::chrono::steady_clock::now() + longest_time_without_pause;
    const bool is_done = session_.play_until([&] {
        if (poll) poll();
        return requests_.has_changes() || std::chrono::steady_clock::now() > end;
    });
    if (is_done) log::info("Every version is placed. Waiting for submissions");
    return !is_done;
}

bool StandingLadder::apply(std::vector<FieldChange> changes) {
    Plan plan = session_.results().plan();
    // The site numbers the bots in this order, which must not give their ids away.
    std::ranges::sort(changes, {}, [&](const FieldChange& change) {
        return derive_seed(plan.seed, "lot of " + change.submission.id, 0);
    });
    std::vector<std::pair<FieldChange*, ContestEntry>> answers;
    std::vector<FieldChange*> to_build;
    std::vector<Submission> submissions;
    for (FieldChange& change : changes) {
        if (change.withdraws) {
            const ContestEntry* entry = current_entry(plan, change.submission.id);
            answers.emplace_back(&change, entry != nullptr ? *entry : ContestEntry{});
            withdraw(plan, change.submission.id);
        } else if (needs_building(change, plan)) {
            to_build.push_back(&change);
            submissions.push_back(change.submission);
        }
    }
    if (answers.empty() && to_build.empty()) return false;

    std::vector<Admission> admissions =
        submissions.empty() ? std::vector<Admission>{} : intake_.admit(submissions);
    for (std::size_t index = 0; index < admissions.size(); ++index) {
        Admission& admission = admissions[index];
        if (admission.entrant) intake_.files().forget_error_output(admission.entry.id);
        answers.emplace_back(to_build[index], enroll_version(plan, std::move(admission)));
    }
    // Store the change before answering any request.
    session_.change_field(plan);
    for (const auto& [change, entry] : answers) change->answer.set_value(entry);
    return true;
}

/// If the version will not be built, this also answers its request. A missing tool fails only that
/// request, and the games go on.
bool StandingLadder::needs_building(FieldChange& version, const Plan& plan) const {
    if (const ContestEntry* entry = unchanged_entry(plan, version.submission, intake_.admitter())) {
        version.answer.set_value(*entry);
        return false;
    }
    try {
        intake_.admitter().require_tools({&version.submission, 1});
        return true;
    } catch (const InputError& error) {
        log::error(fmt::format("{} waits for a restart: {}", version.submission.id, error.what()));
        version.answer.set_exception(std::current_exception());
        return false;
    }
}

}  // namespace sungka::arena
