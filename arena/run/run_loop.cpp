#include "arena/run/run_loop.hpp"

#include "arena/base/errors.hpp"
#include "arena/schedule/fixtures.hpp"

namespace sungka::arena {
namespace {

/// How far the other slots may get ahead of one slow pair, in capacities. It bounds the memory.
constexpr std::size_t most_early_per_place = 8;

/// What a power cut can cost.
constexpr std::chrono::seconds sync_interval{2};

}  // namespace

RunLoop::RunLoop(Store& store, Schedule& schedule, SlotsOpener open_slots,
                 std::vector<RunObserver*> observers)
    : store_(store),
      schedule_(schedule),
      open_slots_(std::move(open_slots)),
      observers_(std::move(observers)),
      results_(store.plan(), store.pairs()),
      last_stored_before_(store.last_pair_number()) {
    if (store.plan().openings == OpeningKind::balanced) {
        balanced_.emplace(store);
    } else {
        openings_.emplace(store.plan());
    }
}

void RunLoop::run(const std::stop_token& stop) {
    try {
        play(stop);
    } catch (...) {
        slots_.reset();
        for (const auto& [number, pair] : early_) results_.add(pair);
        throw;
    }
    if (slots_) slots_->finish();
    slots_.reset();
    // What was played past a verdict depends on the concurrency, and the run's games must not.
    if (results_.concluded()) store_.remove_pairs_after(told_);
}

void RunLoop::play(const std::stop_token& stop) {
    while (!results_.concluded()) {
        if (stop.stop_requested()) throw Stopped();
        const Step step = has_room() ? schedule_.next() : Wait{};
        if (const auto* pairing = std::get_if<Pairing>(&step)) {
            hand_out(*pairing);
        } else if (in_play_ > 0) {
            submit_searches();
            collect(stop);
            for (RunObserver* observer : observers_) observer->on_tick(results_);
        } else if (std::holds_alternative<Done>(step)) {
            return;
        } else {
            throw std::logic_error("the schedule waits, and no pair is in play");
        }
    }
}

bool RunLoop::has_room() const {
    if (!slots_) return true;
    const std::size_t capacity = slots_->capacity();
    return in_play_ < capacity && early_.size() < most_early_per_place * capacity;
}

void RunLoop::hand_out(const Pairing& pairing) {
    const std::int64_t number = ++handed_out_;
    if (auto stored = number <= last_stored_before_ ? store_.pair(number) : std::nullopt) {
        if (stored->games[0].entrants == pairing.entrants) {
            early_.emplace(number, std::move(*stored));
            tell_in_order();
            return;
        }
        store_.remove_pair(number);  // after an appeal, another bot came through the bracket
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
        slots_->submit(make_fixture(store_.plan(), *opening, key.second, pairing));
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
    // A batch system signals the bots along with us, and that is no crash of theirs.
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
    store_.add(pairs);
    if (!sync_due_) sync_due_ = now + sync_interval;
    in_play_ -= pairs.size();
    for (PairRecord& pair : pairs) {
        for (RunObserver* observer : observers_) observer->on_pair(pair);
        early_.emplace(pair.label.number, std::move(pair));
    }
    tell_in_order();
}

void RunLoop::tell_in_order() {
    while (!results_.concluded() && early_.contains(told_ + 1)) {
        const auto next = early_.extract(++told_);
        results_.add(next.mapped());
        schedule_.tell(next.mapped(), results_);
    }
}

}  // namespace sungka::arena
