#include "arena/run/tracked_slots.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "arena/base/errors.hpp"

namespace sungka::arena {
namespace {

constexpr int most_revisions = 200;

}  // namespace

void store_files(FileTracker& tracker, Store& store) {
    if (!tracker.ledger().take_news()) return;
    Plan plan = store.plan();
    tracker.ledger().copy_to(plan);
    store.replace_plan(plan);
}

void TrackedSlots::submit(Fixture fixture) {
    const auto has_homes = [](const Entrant& bot) { return !bot.program.homes.empty(); };
    if (std::ranges::any_of(fixture.bots, has_homes)) {
        tracker_.equip(fixture);
        if (tracker_.is_confined()) in_play_.emplace(fixture.label.number, fixture);
    }
    slots_->submit(std::move(fixture));
}

std::vector<PairRecord> TrackedSlots::collect() {
    std::vector<PairRecord> pairs = slots_->collect();
    if (!pairs.empty()) tracker_.ledger().look_for_edits();
    tracker_.ledger().check_reads();
    std::erase_if(pairs, [this](const PairRecord& pair) { return is_played_again(pair); });
    store_files(tracker_, store_);
    return pairs;
}

bool TrackedSlots::is_played_again(const PairRecord& pair) {
    auto entry = in_play_.extract(pair.label.number);
    if (!entry || !tracker_.missed_files().spoiled(entry.mapped(), pair)) return false;
    Fixture& fixture = entry.mapped();
    if (++fixture.label.revision > most_revisions) {
        throw InputError(fmt::format(
            "bot {} or {} asks for yet another file each time. Name their folder in files=",
            quote(fixture.bots[0].name), quote(fixture.bots[1].name)));
    }
    submit(std::move(fixture));
    return true;
}

}  // namespace sungka::arena
