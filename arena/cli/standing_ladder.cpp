#include "arena/cli/standing_ladder.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "arena/base/files.hpp"
#include "arena/base/log.hpp"
#include "arena/cli/intake.hpp"
#include "arena/cli/playing.hpp"
#include "arena/config/bot_config.hpp"
#include "arena/config/contest_config.hpp"
#include "arena/contest/enrolment.hpp"
#include "arena/contest/submission_watch.hpp"
#include "arena/store/store.hpp"

namespace sungka::arena {
namespace {

using namespace std::chrono_literals;

/// The contestants' files of forfeits are written at each pause.
constexpr auto longest_stretch = 10min;

std::vector<std::string> submissions_of(const Plan& plan) {
    std::vector<std::string> ids;
    for (const ContestEntry& entry : plan.contest->entries) {
        if (current_entry(plan, entry.submission) != nullptr) ids.push_back(entry.submission);
    }
    return ids;
}

/// Play pauses while submissions are built, so that no compiler takes a bot's time.
class StandingLadder {
public:
    StandingLadder(const Settings& settings, const RunFolder& folder, Store& store, Venue& venue,
                   const Intake& intake)
        : settings_(settings),
          folder_(folder),
          store_(store),
          venue_(venue),
          intake_(intake),
          watch_(store.plan().contest->submissions, submissions_of(store.plan())) {}

    int run() {
        const std::stop_token stop = venue_.signals().token();
        try {
            while (true) {
                if (watch_.has_news()) take(watch_.take_news(stop));
                if (has_games_) play();
                if (!has_games_) rest(200ms, stop);
            }
        } catch (const Stopped&) {
            report_stopped_run(folder_, store_, settings_, venue_);
            return venue_.signals().exit_status();
        }
    }

private:
    void play() {
        const auto end = std::chrono::steady_clock::now() + longest_stretch;
        has_games_ = false;
        play_until(folder_, store_, settings_, venue_, [&] {
            return has_games_ = watch_.has_news() || std::chrono::steady_clock::now() > end;
        });
        if (!has_games_) log::info("Every version is placed. Waiting for submissions");
    }

    void take(const SubmissionWatch::News& news) {
        Plan plan = store_.plan();
        for (const std::string& id : news.gone) {
            log::info(id + " is gone from the folder, and plays no more");
            withdraw(plan, id);
        }
        const std::vector<Submission> fresh = worth_building(news.changed, plan);
        if (!fresh.empty()) {
            for (Admission& admission : intake_.admit(fresh)) {
                if (admission.entrant) intake_.files().forget_error_output(admission.entry.id);
                enrol_version(plan, std::move(admission));
            }
        }
        if (fresh.empty() && news.gone.empty()) return;
        store_.replace_plan(plan);
        has_games_ = true;
    }

    /// The host's errors are told, and do not stop the games of the others.
    std::vector<Submission> worth_building(const std::vector<Submission>& changed,
                                           const Plan& plan) const {
        std::vector<Submission> fresh;
        for (const Submission& submission : changed) {
            if (is_in_play_unchanged(submission, plan)) continue;
            try {
                if (plan.entrants.size() + fresh.size() >= most_bots) {
                    throw InputError(fmt::format("a ladder holds {} versions at most", most_bots));
                }
                intake_.admitter().require_tools({&submission, 1});
                fresh.push_back(submission);
            } catch (const InputError& error) {
                log::error(fmt::format("{} waits for a restart: {}", submission.id, error.what()));
            }
        }
        return fresh;
    }

    /// A rejected one is always tried again, as the host may have raised a limit.
    bool is_in_play_unchanged(const Submission& submission, const Plan& plan) const {
        const auto& entries = plan.contest->entries;
        const ContestEntry* entry = current_entry(plan, submission.id);
        return entry != nullptr &&
               std::ranges::none_of(entries,
                                    [&](const ContestEntry& other) {
                                        return other.submission == submission.id &&
                                               !other.rejection.empty();
                                    }) &&
               entry->hash == intake_.admitter().hash_of(submission);
    }

    const Settings& settings_;
    const RunFolder& folder_;
    Store& store_;
    Venue& venue_;
    const Intake& intake_;
    SubmissionWatch watch_;
    bool has_games_ = true;
};

int carry_on(const Settings& settings, const Plan& asked, const std::string& path) {
    const RunFolder folder = RunFolder::of_existing_run(path);
    Store store(folder.path(), Store::Access::write);
    const Plan& plan = store.plan();
    if (!plan.contest || !plan.contest->standing) {
        throw InputError(path + " holds a run that is no standing ladder. Choose another --out");
    }
    if (plan.rules != asked.rules || plan.contest->limits != asked.contest->limits ||
        plan.contest->submissions != asked.contest->submissions) {
        throw InputError(fmt::format(
            "the ladder in {} has the rules {}, {} and the submissions in {}. For others, choose "
            "another --out",
            path, plan.rules.short_form(), plan.contest->limits.text(), plan.contest->submissions));
    }
    Venue venue(plan, folder.path());
    const Intake intake(settings, plan, folder, venue);
    log::info(fmt::format("Carrying on in {}, with the settings and house bots that it began with",
                          path));
    return StandingLadder(settings, folder, store, venue, intake).run();
}

}  // namespace

int run_standing_ladder(const Settings& settings) {
    Plan plan = read_contest_plan(settings);
    const std::string path = *settings.path("out");
    if (path_exists(Store::path_in(path))) return carry_on(settings, plan, path);

    const std::vector<Submission> submissions = read_submissions(plan);
    return with_new_contest(plan, settings,
                            [&](const RunFolder& folder, Venue& venue, const Intake& intake) {
                                intake.admitter().require_tools(submissions);
                                describe_site(plan, settings, folder);
                                Store::create(folder.path(), plan);
                                Store store(folder.path(), Store::Access::write);
                                return StandingLadder(settings, folder, store, venue, intake).run();
                            });
}

}  // namespace sungka::arena
