/// Slots that let a pair through only once the files that played it are checked and stored.
#pragma once

#include "arena/bot_files/file_tracker.hpp"
#include "arena/referee/slots.hpp"
#include "arena/store/store.hpp"

namespace sungka::arena {

/// Stores what the tracker has learned since it last did.
void store_files(FileTracker& tracker, Store& store);

class TrackedSlots final : public Slots {
public:
    /// `store` stores what the tracker has learned, as `store_files` does.
    TrackedSlots(std::unique_ptr<Slots> slots, FileTracker& tracker, std::function<void()> store)
        : slots_(std::move(slots)), tracker_(tracker), store_(std::move(store)) {}

    std::size_t capacity() const override { return slots_->capacity(); }
    int concurrency() const override { return slots_->concurrency(); }
    void submit(PairJob pair_job) override;
    std::vector<PairRecord> collect() override;
    void submit_search(const OpeningSearch& search) override { slots_->submit_search(search); }
    std::vector<SearchResult> take_search_results() override {
        return slots_->take_search_results();
    }
    void finish() override { slots_->finish(); }

private:
    bool is_played_again(const PairRecord& pair);

    std::unique_ptr<Slots> slots_;
    FileTracker& tracker_;
    std::function<void()> store_;
    std::map<std::int64_t, PairJob> in_play_;  ///< the pairs that may have to be played again
};

}  // namespace sungka::arena
