/// Which boards the threads are searching just now, so that each can turn to another (ABDADA).
#pragma once

#include <array>
#include <atomic>
#include <cstdint>

namespace sungka::sigay {

/// A claim is only advice: one that is lost in a race costs time, and changes no result.
class Claims {
public:
    /// Fails if another thread has it.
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
