/// The search's memory of boards. Threads share it without locks, because an entry is one word.
#pragma once

#include <array>
#include <atomic>
#include <bit>
#include <cstdint>
#include <optional>

#include "bots/sigay/large_array.hpp"

namespace sungka::sigay {

class HashTable {
public:
    /// The depth of a score that rests on no estimate.
    static constexpr int exact_depth = 4095;

    struct Entry {
        std::int64_t score : 16;
        std::uint64_t depth : 12;
        std::uint64_t move : 4;
        std::uint64_t at_least : 1;  ///< the true score is no lower
        std::uint64_t at_most : 1;
        std::uint64_t age : 4;
        std::uint64_t check : 26;
    };

    explicit HashTable(std::size_t bytes) : buckets_(bytes) {}

    void clear() {
        buckets_.clear();
        age_ = 0;
    }

    /// Entries of earlier searches give way first.
    void begin_search() { age_ = (age_ + 1) % ages; }

    void prefetch(std::uint64_t hash) const { __builtin_prefetch(&buckets_.at_hash(hash)); }

    std::optional<Entry> find(std::uint64_t hash) const {
        for (std::uint64_t& word : buckets_.at_hash(hash)) {
            const Entry entry = read(word);
            if (entry.check == check_of(hash) && entry.move != 0) return entry;
        }
        return std::nullopt;
    }

    void store(std::uint64_t hash, Entry fresh) {
        fresh.check = check_of(hash);
        fresh.age = age_;
        Bucket& bucket = buckets_.at_hash(hash);
        std::uint64_t* victim = bucket.data();
        int least_worth = INT32_MAX;
        for (std::uint64_t& word : bucket) {
            const Entry entry = read(word);
            if (entry.check == fresh.check) {
                victim = &word;
                break;
            }
            if (const int worth = worth_of(entry); worth < least_worth) {
                least_worth = worth;
                victim = &word;
            }
        }
        std::atomic_ref(*victim).store(std::bit_cast<std::uint64_t>(fresh),
                                       std::memory_order_relaxed);
    }

    /// The thousandths of the table that this search has written, from a sample.
    int fullness() const {
        int used = 0;
        for (std::size_t index = 0; index < 250; ++index) {
            for (std::uint64_t& word : buckets_[index]) {
                const Entry entry = read(word);
                used += entry.move != 0 && entry.age == age_;
            }
        }
        return used;
    }

private:
    using Bucket = std::array<std::uint64_t, 4>;
    static constexpr unsigned ages = 16;

    static std::uint32_t check_of(std::uint64_t hash) { return hash & ((1U << 26) - 1); }

    static Entry read(std::uint64_t& word) {
        return std::bit_cast<Entry>(std::atomic_ref(word).load(std::memory_order_relaxed));
    }

    int worth_of(const Entry& entry) const {
        if (entry.move == 0) return INT32_MIN;
        // Most exact scores come from small trees near the end of the round.
        const int depth = entry.depth == exact_depth ? 64 : static_cast<int>(entry.depth);
        return depth - 64 * static_cast<int>((age_ - entry.age) % ages);
    }

    LargeArray<Bucket> buckets_;
    unsigned age_ = 0;
};

}  // namespace sungka::sigay
