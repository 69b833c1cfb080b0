/// The solver's memory of proved bounds. It keeps whole boards, so no clash of hashes can spoil a
/// proof.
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

    /// A board that is not in the table has the bounds that its shells give.
    Proof find(const Board<Width>& board) const {
        Bucket& bucket = buckets_.at_hash(board.hash());
        const int slot = slot_of(board, bucket);
        if (slot < slots) return bucket.notes[slot].proof;
        return {0, static_cast<std::uint8_t>(board.shells())};
    }

    /// What took the fewest nodes to prove gives way first.
    void store(const Board<Width>& board, Proof proof, std::uint64_t nodes) {
        Bucket& bucket = buckets_.at_hash(board.hash());
        auto effort = static_cast<std::uint8_t>(std::bit_width(nodes));
        int slot = slot_of(board, bucket);
        if (slot < slots) {
            effort = std::max(effort, bucket.notes[slot].effort);
        } else {
            slot = std::ranges::min_element(bucket.notes, {}, &Note::effort) - bucket.notes.begin();
        }
        bucket.holes[slot] = board.holes;
        bucket.notes[slot] = {proof, board.flags, effort};
    }

private:
    static constexpr int slots = 3;

    struct Note {
        Proof proof;
        std::uint8_t flags;
        std::uint8_t effort;
    };

    struct alignas(64) Bucket {
        std::array<Note, slots> notes;
        std::array<Lanes<Width>, slots> holes;
    };

    static int slot_of(const Board<Width>& board, const Bucket& bucket) {
        int slot = 0;
        while (slot < slots &&
               (bucket.holes[slot] != board.holes || bucket.notes[slot].flags != board.flags))
            ++slot;
        return slot;
    }

    LargeArray<Bucket> buckets_;
};

}  // namespace sungka::sigay
