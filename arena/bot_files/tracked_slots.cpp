#include "arena/bot_files/tracked_slots.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "arena/base/errors.hpp"

namespace sungka::arena {
namespace {

constexpr int most_revisions = 200;

}  // namespace

void store_files(FileTracker& tracker, Store& store) {
    if (!tracker.ledger().take_changed()) return;
    Plan plan = store.plan();
    tracker.ledger().copy_to(plan);
    store.replace_plan(plan);
}

void TrackedSlots::submit(PairJob pair_job) {
    const auto has_homes = [](const Entrant& bot) { return !bot.program.homes.empty(); };
    if (std::ranges::any_of(pair_job.bots, has_homes)) {
        tracker_.assign_files(pair_job);
        if (tracker_.is_confined()) in_play_.emplace(pair_job.label.number, pair_job);
    }
    slots_->submit(std::move(pair_job));
}

std::vector<PairRecord> TrackedSlots::collect() {
    std::vector<PairRecord> pairs = slots_->collect();
    if (!pairs.empty()) tracker_.ledger().look_for_edits();
    tracker_.ledger().check_reads();
    std::erase_if(pairs, [this](const PairRecord& pair) { return is_played_again(pair); });
    store_();
    return pairs;
}

bool TrackedSlots::is_played_again(const PairRecord& pair) {
    auto entry = in_play_.extract(pair.label.number);
    if (!entry || !tracker_.missed_files().needs_replay(entry.mapped(), pair)) return false;
    PairJob& pair_job = entry.mapped();
    if (++pair_job.label.revision > most_revisions) {
        throw InputError(fmt::format(
            "bot {} or {} asks for yet another file each time. Name their folder in files=",
            quote(pair_job.bots[0].name), quote(pair_job.bots[1].name)));
    }
    submit(std::move(pair_job));
    return true;
}

}  // namespace sungka::arena
