#include "arena/contest/appeal.hpp"

#include <filesystem>

#include <fmt/core.h>

#include "arena/base/errors.hpp"
#include "arena/base/files.hpp"
#include "arena/contest/enrolment.hpp"
#include "arena/schedule/fixed_schedule.hpp"
#include "arena/schedule/house_games.hpp"

namespace sungka::arena {
namespace {

/// The pairings that a run goes through again and again before its first batch, if it has any.
class FixedPart {
public:
    explicit FixedPart(const Plan& plan) {
        if (plan.format != Format::round_robin) {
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

    /// The number in `later`, which has all our pairings, of a pair of ours or one after them.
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
    // Moved, so that nobody grades by it while the games are being replayed.
    if (const std::string grades = folder.file(RunFolder::grades_name); path_exists(grades)) {
        std::filesystem::rename(grades, copy + '/' + std::string(RunFolder::grades_name));
    }
    return copy;
}

}  // namespace

void require_replaceable(const Plan& plan, const std::string& submission) {
    if (!plan.contest) throw InputError("--replace needs a contest's run");
    if (plan.contest->standing) {
        throw InputError("--replace is not for a standing ladder, which takes new versions itself");
    }
    const ContestEntry* entry = current_entry(plan, submission);
    const bool has_played = entry != nullptr && entry->rejection.empty();
    if (!has_played && (plan.format == Format::swiss || plan.format == Format::knockout)) {
        throw InputError(fmt::format(
            "{} did not play, and a {} cannot be paired again around it. Run the contest afresh",
            quote(submission), name_of(plan.format)));
    }
}

std::string replace_entrant(const RunFolder& folder, Store& store, Admission admission) {
    Plan plan = store.plan();
    const FixedPart before(plan);
    const int bot = enrol_replacement(plan, std::move(admission));
    const FixedPart after(plan);

    std::string copy = keep_a_copy(folder, store);
    const Store old(copy, Store::Access::read);
    // A bracket follows its results, so its later ties may have other bots now.
    if (plan.format == Format::knockout) store.forget_decisions();
    store.refill(plan, [&](const PairVisitor& keep) {
        old.pairs()([&](PairRecord pair) {
            if (pair.games[0].entrants[0] == bot || pair.games[0].entrants[1] == bot) return;
            pair.label.number = before.number_in(after, pair);
            keep(pair);
        });
    });
    return copy;
}

}  // namespace sungka::arena
