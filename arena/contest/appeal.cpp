#include "arena/contest/appeal.hpp"

#include <filesystem>

#include <fmt/core.h>

#include "arena/base/errors.hpp"
#include "arena/base/files.hpp"
#include "arena/contest/enrollment.hpp"
#include "arena/formats/fixed_schedule.hpp"
#include "arena/formats/house_games.hpp"
#include "arena/formats/table.hpp"

namespace sungka::arena {
namespace {

/// The pairings that a run repeats, pass after pass, before its first batch. There may be none.
class FixedPart {
public:
    explicit FixedPart(const Plan& plan) {
        if (contest_use(plan).house_games != ContestUse::HouseGames::within) {
            const HouseGames house = house_games(plan);
            passes_ = house.passes;
            for (const auto& two : house.pairings) add(two);
        } else if (plan.entrants.size() > 1) {
            passes_ = plan.pairs;
            FixedSchedule schedule(plan);
            for (Step step = schedule.next(); is_in_first_pass(step); step = schedule.next()) {
                add(std::get<Pairing>(step).entrants);
            }
        }
    }

    /// Renumbers `pair`, which is in this part or after it, for a run whose fixed part is `later`.
    /// `later` must contain all of this part's pairings.
    std::int64_t number_in(const FixedPart& later, const PairRecord& pair) const {
        const std::int64_t number = pair.label.number;
        if (number > pairs()) return number - pairs() + later.pairs();
        const std::int64_t pass = (number - 1) / std::ssize(places_);
        return pass * std::ssize(later.places_) + later.places_.at(pair.games[0].entrants) + 1;
    }

private:
    static bool is_in_first_pass(const Step& step) {
        return std::holds_alternative<Pairing>(step) && std::get<Pairing>(step).opening == 0;
    }

    void add(std::array<int, 2> two) { places_.emplace(two, std::ssize(places_)); }
    std::int64_t pairs() const { return passes_ * std::ssize(places_); }

    std::map<std::array<int, 2>, std::int64_t> places_;
    std::int64_t passes_ = 0;
};

std::string keep_a_copy(const RunFolder& folder, const Store& store) {
    std::string copy;
    for (int number = 1; copy.empty() || path_exists(copy); ++number) {
        copy = folder.file(fmt::format("before-appeal-{}", number));
    }
    make_folders(copy);
    store.copy_to(copy);
    // Move the old grades away, so that nobody uses them while the games are being replayed.
    if (const std::string grades = folder.file(RunFolder::grades_name); path_exists(grades)) {
        std::filesystem::rename(grades, copy + '/' + std::string(RunFolder::grades_name));
    }
    return copy;
}

/// Returns the folder that holds a copy of the run from before the change.
std::string replace_entrant(const RunFolder& folder, Store& store, Admission admission) {
    Plan plan = store.plan();
    const FixedPart before(plan);
    const int bot = enroll_replacement(plan, std::move(admission));
    const FixedPart after(plan);

    std::string copy = keep_a_copy(folder, store);
    const Store old(copy, Store::Access::read);
    if (contest_use(plan).pairs_again_after_appeal) store.forget_decisions();
    store.refill(plan, [&](const PairVisitor& keep) {
        old.pairs()([&](PairRecord pair) {
            if (pair.games[0].entrants[0] == bot || pair.games[0].entrants[1] == bot) return;
            pair.label.number = before.number_in(after, pair);
            keep(pair);
        });
    });
    return copy;
}

}  // namespace

void require_replaceable(const Plan& plan, const std::string& submission) {
    if (plan.contest->standing) {
        throw InputError("--replace is not for a standing ladder, which takes new versions itself");
    }
    const ContestEntry* entry = current_entry(plan, submission);
    const bool has_played = entry != nullptr && entry->rejection.empty();
    if (!has_played && format_of(plan).traits.has_rounds) {
        throw InputError(
            fmt::format("{} did not play, and a {} cannot be paired again around it. Run the "
                        "contest afresh",
                        quote(submission), plan.format));
    }
}

Appeal decide_appeal(const RunFolder& folder, Store& store, const Intake& intake,
                     const Submission& submission) {
    Admission admission = intake.admitter().admit(submission);
    PrivateFiles& files = intake.files();
    if (!admission.entrant) {
        return {.rejection = admission.entry.rejection,
                .log = files.write(submission.id, "appeal.log", admission.log)};
    }
    const std::string log = admission.log;
    Appeal appeal{.copy = replace_entrant(folder, store, std::move(admission))};
    files.write_build_log(submission.id, log);
    files.forget_error_output(submission.id);
    return appeal;
}

}  // namespace sungka::arena
