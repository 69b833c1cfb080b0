/// The solver's transposition table. It stores whole boards, so a hash collision cannot make a
/// proof wrong.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "bots/sigay/large_array.hpp"
#include "engine/fast_sower.hpp"

namespace sungka::sigay {

/// Bounds on how many of the shells in play the mover will get.
struct Proof {
    std::uint8_t least;
    std::uint8_t most;
};

template <int Width>
class ProofTable {
public:
    explicit ProofTable(std::size_t bytes) : buckets_(bytes) {}

    void prefetch(const Board<Width>& board) const {
        __builtin_prefetch(&buckets_.at_hash(board.hash()));
    }

    /// For a board that is not in the table, the bounds are 0 and all of its shells.
    Proof find(const Board<Width>& board) const {
        Bucket& bucket = buckets_.at_hash(board.hash());
        const int slot = slot_of(board, bucket);
        if (slot < slots) return bucket.entries[slot].proof;
        return {0, static_cast<std::uint8_t>(board.shells())};
    }

    /// Replaces the entry that took the fewest nodes to prove.
    void store(const Board<Width>& board, Proof proof, std::uint64_t nodes) {
        Bucket& bucket = buckets_.at_hash(board.hash());
        auto effort = static_cast<std::uint8_t>(std::bit_width(nodes));
        int slot = slot_of(board, bucket);
        if (slot < slots) {
            effort = std::max(effort, bucket.entries[slot].effort);
        } else {
            slot = std::ranges::min_element(bucket.entries, {}, &Entry::effort) -
                   bucket.entries.begin();
        }
        bucket.holes[slot] = board.holes;
        bucket.entries[slot] = {proof, board.flags, effort};
    }

private:
    static constexpr int slots = 3;

    struct Entry {
        Proof proof;
        std::uint8_t flags;
        std::uint8_t effort;
    };

    struct alignas(64) Bucket {
        std::array<Entry, slots> entries;
        std::array<Lanes<Width>, slots> holes;
    };

    static int slot_of(const Board<Width>& board, const Bucket& bucket) {
        int slot = 0;
        while (slot < slots &&
               (bucket.holes[slot] != board.holes || bucket.entries[slot].flags != board.flags))
            ++slot;
        return slot;
    }

    LargeArray<Bucket> buckets_;
};

}  // namespace sungka::sigay
