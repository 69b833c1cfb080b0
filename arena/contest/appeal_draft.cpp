#include "arena/contest/appeal_draft.hpp"

#include <filesystem>
#include <utility>

#include <fmt/core.h>

#include "arena/base/digest.hpp"
#include "arena/base/temporary_folder.hpp"
#include "arena/contest/enrollment.hpp"
#include "arena/formats/fixed_schedule.hpp"
#include "arena/formats/house_games.hpp"
#include "arena/formats/table.hpp"
#include "arena/model/codec.hpp"

namespace sungka::arena {
namespace {

namespace fs = std::filesystem;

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

bool has_forfeited(int bot, const PairRecord& pair) {
    const int side = pair.games[0].entrants[0] == bot ? 0 : 1;
    return pair.games[0].forfeits[side] || pair.games[1].forfeits[1 - side];
}

/// Keeps to the version only the pairs that stand. `old_numbers` has those, by their new numbers.
void renumber(EarlierProgram& version, const std::map<std::int64_t, std::int64_t>& old_numbers) {
    EarlierProgram now{version.program};
    for (const auto& [number, old] : old_numbers) {
        if (old > version.last_pair || std::ranges::binary_search(version.unplayed, old)) continue;
        while (++now.last_pair < number) now.unplayed.push_back(now.last_pair);
    }
    version = std::move(now);
}

/// It differs once the contest has gained a game, because the draft would replace that game.
std::string draft_name(const Store& store, Plan plan, int appellant) {
    // The cache may have dropped its build, and a new one may have other bytes. The draft then goes
    // on with the first, which is still in the contest's folder.
    Program& program = plan.entrants[appellant].program;
    program = {.dir = parent_of(program.dir), .hash = program.hash};
    std::int64_t pairs = 0;
    store.pairs()([&](const PairRecord& /*pair*/) { ++pairs; });
    return fmt::format("{}{:.12}", RunFolder::draft_prefix,
                       sha256(encode_plan(plan) + std::to_string(pairs)));
}

void remove_drafts(const RunFolder& folder) {
    for (const auto& entry : fs::directory_iterator(folder.path())) {
        if (entry.path().filename().native().starts_with(RunFolder::draft_prefix))
            fs::remove_all(entry);
    }
}

}  // namespace

std::string make_appeal_draft(const RunFolder& folder, const Store& store, Admission admission,
                              Replay replay) {
    Plan plan = store.plan();
    const int bot = enroll_replacement(plan, std::move(admission), replay != Replay::none);
    std::string path = folder.file(draft_name(store, plan, bot));
    if (path_exists(path)) return path;
    remove_drafts(folder);

    const TemporaryFolder scratch(folder.path());
    store.copy_to(scratch.path());
    {
        Store draft(scratch.path(), Store::Access::write);
        if (contest_use(plan).pairs_again_after_appeal) draft.forget_decisions();
        const FixedPart before(store.plan());
        const FixedPart after(plan);
        std::map<std::int64_t, std::int64_t> old_numbers;
        draft.refill(plan, [&](const PairVisitor& keep) {
            store.pairs()([&](PairRecord pair) {
                const bool is_own = std::ranges::count(pair.games[0].entrants, bot) > 0;
                if (is_own && (replay == Replay::all ||
                               (replay == Replay::forfeits && has_forfeited(bot, pair))))
                    return;
                const std::int64_t old_number =
                    std::exchange(pair.label.number, before.number_in(after, pair));
                old_numbers[pair.label.number] = old_number;
                keep(pair);
            });
        });
        for (Entrant& each : plan.entrants) {
            for (EarlierProgram& version : each.earlier) renumber(version, old_numbers);
        }
        draft.replace_plan(plan);
    }
    fs::rename(scratch.path(), path);
    return path;
}

}  // namespace sungka::arena
