/// Marks the boards that threads are searching now, so that other threads try other moves first.
/// This is the ABDADA method of parallel search.
#pragma once

#include <array>
#include <atomic>
#include <cstdint>

namespace sungka::sigay {

/// There is no lock: a mark lost in a data race only makes two threads do the same work.
class BusyBoards {
public:
    /// Marks the board. Returns false if it is already marked.
    bool try_claim(std::uint64_t key) {
        std::atomic<std::uint64_t>& slot = slot_of(key);
        if (slot.load(std::memory_order_relaxed) == key) return false;
        slot.store(key, std::memory_order_relaxed);
        return true;
    }

    void release(std::uint64_t key) { slot_of(key).store(0, std::memory_order_relaxed); }

private:
    std::atomic<std::uint64_t>& slot_of(std::uint64_t key) { return slots_[key % slots_.size()]; }

    alignas(64) std::array<std::atomic<std::uint64_t>, 4096> slots_{};
};

}  // namespace sungka::sigay
