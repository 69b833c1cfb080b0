#include "arena/run/run_loop.hpp"

#include <cassert>
#include <utility>

#include "arena/base/errors.hpp"
#include "arena/run/make_pair_job.hpp"

namespace sungka::arena {
namespace {

/// How many finished pairs may wait behind one slow pair, as a multiple of the slots' capacity.
/// This limits the memory used.
constexpr std::size_t most_early_per_capacity = 8;

/// A power cut loses at most about this much play.
constexpr std::chrono::seconds sync_interval{2};

}  // namespace

RunLoop::RunLoop(Store& store, SlotsOpener open_slots, RunObserver& observer)
    : store_(store),
      schedule_(make_schedule(store)),
      open_slots_(std::move(open_slots)),
      observer_(observer),
      results_(store.plan(), store.pairs()),
      last_stored_before_(store.last_pair_number()) {
    if (store.plan().openings != OpeningKind::balanced) openings_.emplace(store.plan());
}

bool RunLoop::run(const std::stop_token& stop, const std::function<bool()>& wants_pause) {
    assert(in_play_ == 0 && !slots_);
    // Created again each time, because searches that were running at a pause were dropped with the
    // slots.
    if (!openings_) balanced_.emplace(store_);
    bool is_done = false;
    try {
        is_done = play(stop, wants_pause);
    } catch (...) {
        slots_.reset();
        throw;
    }
    if (slots_) slots_->finish();
    slots_.reset();
    // Remove the pairs played after the verdict, so that the run's games do not depend on the
    // concurrency.
    if (results_.concluded()) store_.remove_pairs_after(counted_);
    return is_done;
}

void RunLoop::on_field_change() {
    assert(in_play_ == 0);
    results_.add_new_bots();
    schedule_->on_field_change();
}

void RunLoop::count_remaining_pairs() {
    for (const auto& [number, pair] : std::exchange(early_, {})) count(pair);
    store_.pairs(handed_out_ + 1)([this](const PairRecord& pair) { count(pair); });
}

bool RunLoop::play(const std::stop_token& stop, const std::function<bool()>& wants_pause) {
    const std::int64_t last_stored = store_.last_pair_number();
    while (!results_.concluded()) {
        if (stop.stop_requested()) throw Stopped();
        // At least one new pair is played before a pause, so that frequent pauses cannot halt the
        // run.
        if (wants_pause && in_play_ == 0 && counted_ > last_stored && wants_pause()) return false;
        const Step step = has_room() ? schedule_->next() : Wait{};
        if (const auto* pairing = std::get_if<Pairing>(&step)) {
            hand_out(*pairing);
        } else if (in_play_ > 0) {
            submit_searches();
            collect(stop);
            observer_.on_tick(results_);
        } else if (std::holds_alternative<Done>(step)) {
            break;
        } else {
            throw std::logic_error("the schedule waits, and no pair is in play");
        }
    }
    return true;
}

void RunLoop::count(const PairRecord& pair) {
    if (skipped_.erase(pair.label.number) > 0) return;
    if (results_.add(pair)) observer_.on_counted(store_.plan(), pair);
}

bool RunLoop::has_room() const {
    if (!slots_) return true;
    const std::size_t capacity = slots_->capacity();
    return in_play_ < capacity && early_.size() < most_early_per_capacity * capacity;
}

void RunLoop::hand_out(const Pairing& pairing) {
    const std::int64_t number = ++handed_out_;
    if (auto stored = number <= last_stored_before_ ? store_.pair(number) : std::nullopt) {
        if (stored->games[0].entrants == pairing.entrants) {
            early_.emplace(number, std::move(*stored));
            count_in_order();
            return;
        }
        store_.remove_pair(number);  // after an appeal, the results lead to another pairing
    }
    if (results_.annuls(pairing.entrants)) {
        skipped_.insert(number);
        early_.emplace(number, PairRecord{.label = {number}});
        return count_in_order();
    }
    if (!slots_) slots_ = open_slots_();
    unsubmitted_.emplace(std::pair(pairing.opening, number), pairing);
    ++in_play_;
    if (balanced_) balanced_->want(pairing.opening);
    submit_ready_pairs();
}

void RunLoop::submit_ready_pairs() {
    while (!unsubmitted_.empty()) {
        const auto& [key, pairing] = *unsubmitted_.begin();
        const auto opening =
            balanced_ ? balanced_->at(pairing.opening) : openings_->at(pairing.opening);
        if (!opening) return;
        slots_->submit(make_pair_job(store_.plan(), *opening, key.second, pairing));
        unsubmitted_.erase(unsubmitted_.begin());
    }
}

void RunLoop::submit_searches() {
    if (!balanced_) return;
    while (const auto search = balanced_->next_search(slots_->capacity())) {
        slots_->submit_search(*search);
    }
}

void RunLoop::collect(const std::stop_token& stop) {
    std::vector<PairRecord> pairs = slots_->collect();
    // A batch system signals the bots and the arena together. Do not record that as a bot's crash.
    if (stop.stop_requested()) throw Stopped();
    commit(std::move(pairs));
    if (!balanced_) return;
    for (SearchResult& result : slots_->take_search_results()) balanced_->add(std::move(result));
    submit_ready_pairs();
}

void RunLoop::commit(std::vector<PairRecord> pairs) {
    const auto now = std::chrono::steady_clock::now();
    if (sync_due_ && now >= *sync_due_) {
        store_.sync();
        sync_due_.reset();
    }
    if (pairs.empty()) return;
    assert(pairs.size() <= in_play_);
    store_.add(pairs);
    if (!sync_due_) sync_due_ = now + sync_interval;
    in_play_ -= pairs.size();
    // The observer comes last, so that the results get every stored pair even if it throws.
    std::vector<const PairRecord*> played;
    played.reserve(pairs.size());
    for (PairRecord& pair : pairs) {
        const std::int64_t number = pair.label.number;
        played.push_back(&early_.emplace(number, std::move(pair)).first->second);
    }
    for (const PairRecord* pair : played) observer_.on_played(store_.plan(), *pair);
    count_in_order();
}

void RunLoop::count_in_order() {
    while (!results_.concluded() && early_.contains(counted_ + 1)) {
        const auto next = early_.extract(++counted_);
        count(next.mapped());
        schedule_->add_result(next.mapped(), results_);
    }
}

}  // namespace sungka::arena
