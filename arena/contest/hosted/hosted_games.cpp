#include "arena/contest/hosted/hosted_games.hpp"

#include "arena/bot_files/tracked_slots.hpp"
#include "arena/contest/hosted/pair_rows.hpp"
#include "arena/contest/hosted/pair_stream.hpp"
#include "arena/contest/hosted/timetable.hpp"
#include "arena/contest/hosted/versions.hpp"
#include "arena/contest/house_copies.hpp"
#include "arena/run/make_slots.hpp"
#include "arena/sandbox/sandbox_launcher.hpp"

namespace sungka::arena {
namespace {

using GamesClock = std::chrono::steady_clock;

/// How long an idle ladder waits before it looks for work again.
constexpr std::chrono::milliseconds idle_ladder_interval{200};

/// Stands for the field to come, so that it gets every slot, each pinned as an entry needs.
Plan plan_for_slots(Plan plan) {
    plan.pairs = most_pairs;
    for (int entry = 0; entry < 2; ++entry)
        set_equal_terms(plan.entrants.emplace_back(), ContestRole::entry);
    return plan;
}

class HostedGames {
public:
    HostedGames(Hosting& hosting, const LadderRatings& ratings, const std::stop_token& stop)
        : hosting_(hosting),
          stop_(stop),
          timetable_(hosting, ratings),
          finder_(stop),
          tracker_(hosting.store.plan(), *hosting.sandbox,
                   {hosting.folder.path(), hosting.store.origin().started,
                    hosting.settings.contest.run.nats.has_value()},
                   stop) {
        const RunOptions& options = hosting.settings.contest.run;
        if (options.transcript)
            transcript_.emplace(hosting.folder.file(RunFolder::transcript_name), Readers::owner);
        tracker_.try_bots(nullptr, {});
        store_house_files();
        slots_.emplace(make_slots(plan_for_slots(hosting.plan), options, hosting.folder,
                                  tracker_.launcher(), transcript_ ? &*transcript_ : nullptr, stop),
                       tracker_, [this] { store_house_files(); });
    }

    void play() {
        for (GamesClock::time_point next_look; !stop_.stop_requested();) {
            if (GamesClock::now() >= next_look) {
                release_waiting_versions();
                while (start_pair()) continue;
                next_look = GamesClock::now() + idle_ladder_interval;
            }
            const std::vector<PairRecord> pairs = slots_->collect();
            // A service manager may signal the bots together with us. That is no crash of theirs.
            if (stop_.stop_requested()) return;
            for (const PairRecord& pair : pairs) finish_pair(pair);
            if (!pairs.empty()) next_look = {};
        }
    }

private:
    struct InPlay {
        Assignment assignment;
        Workload::Claim claim;
        GamesClock::time_point began;
    };

    /// A house bot may turn out to need further files.
    void store_house_files() {
        if (!tracker_.ledger().take_changed()) return;
        Plan plan = hosting_.store.plan();
        tracker_.ledger().copy_to(plan);
        keep_house_bots(plan, hosting_.folder);
        hosting_.store.replace_plan(plan);
    }

    void release_waiting_versions() {
        const Moment now = moment_now();
        for (const TeamPointer& state : hosting_.teams.all()) {
            if (state->version_to_release(hosting_.settings, now))
                release_versions(hosting_, state->team.id);
        }
    }

    bool start_pair() {
        Workload::Claim claim = hosting_.workload.claim_pair(slots_->concurrency());
        const auto assignment = claim ? timetable_.next(slots_->concurrency()) : std::nullopt;
        if (!assignment) return false;
        PairJob job = job_for(*assignment);
        in_play_[job.label.number] = {*assignment, std::move(claim), GamesClock::now()};
        slots_->submit(std::move(job));
        return true;
    }

    PairJob job_for(const Assignment& assignment) {
        ContestStore& store = hosting_.store;
        const bool is_milestone = assignment.kind == PairKind::milestone;
        const std::string name(is_milestone ? assignment.attempt.milestone
                                            : name_of(assignment.kind));
        const auto entrant = [&](int side) {
            const int bot = assignment.bots[side];
            return hosting_.is_house_bot(bot) ? hosting_.plan.entrants[bot]
                                              : hosting_.entrant_of(bot);
        };
        std::array bots{entrant(0), entrant(1)};
        // Numbers are taken from the store before play, so that no restart uses one twice.
        const std::int64_t opening =
            is_milestone ? assignment.attempt.pairs : store.next_of(name + " openings") - 1;
        PairJob job =
            streams_.try_emplace(name, store, name)
                .first->second.job(store.next_of("pairs"), opening, std::move(bots), finder_);
        job.entrants = assignment.bots;
        return job;
    }

    void finish_pair(const PairRecord& pair) {
        const auto played = in_play_.extract(pair.label.number);
        Assignment& assignment = played.mapped().assignment;
        const auto locked = hosting_.store.lock();
        hosting_.store.commit([&] {
            store_pair(hosting_, pair, assignment.kind);
            if (assignment.kind == PairKind::practice) {
                Practice practice = hosting_.store.practice(assignment.practice.id).value();
                practice.pair = pair.label.number;
                hosting_.store.put(practice);
            } else if (assignment.kind == PairKind::milestone) {
                ++assignment.attempt.pairs;
                assignment.attempt.quarters +=
                    tally_of_pair(pair, assignment.bots[0], hosting_.plan.scoring)
                        .bots()[0]
                        .rated_halves;
                hosting_.store.put(assignment.attempt);
            }
        });
        if (assignment.kind == PairKind::milestone) {
            for (const int team : hosting_.store.teams_with_program(assignment.attempt.program_key))
                hosting_.teams.reload(team);
        }
        timetable_.finish(
            assignment, pair,
            std::chrono::duration<double>(GamesClock::now() - played.mapped().began).count());
    }

    Hosting& hosting_;
    std::stop_token stop_;
    Timetable timetable_;
    OpeningFinder finder_;
    std::map<std::string, PairStream> streams_;
    std::optional<Transcript> transcript_;
    FileTracker tracker_;
    std::map<std::int64_t, InPlay> in_play_;  ///< by pair
    std::optional<TrackedSlots> slots_;
};

}  // namespace

void play_hosted_games(Hosting& hosting, const LadderRatings& ratings,
                       const std::stop_token& stop) {
    HostedGames(hosting, ratings, stop).play();
}

}  // namespace sungka::arena
