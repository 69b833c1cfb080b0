/// The transposition table. Threads share it without locks, because an entry is one 64-bit word.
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
    /// The depth stored with an exact score.
    static constexpr int exact_depth = 4095;

    struct Entry {
        std::int64_t score : 16;
        std::uint64_t depth : 12;
        std::uint64_t move : 4;      ///< 0 in an empty entry
        std::uint64_t at_least : 1;  ///< `score` is a lower bound
        std::uint64_t at_most : 1;   ///< `score` is an upper bound
        std::uint64_t age : 4;
        std::uint64_t check : 26;  ///< the low bits of the hash
    };

    explicit HashTable(std::size_t bytes) : buckets_(bytes) {}

    void clear() {
        buckets_.clear();
        age_ = 0;
    }

    /// Ages the table, so that entries from earlier searches are replaced first.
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
        int least_priority = INT32_MAX;
        for (std::uint64_t& word : bucket) {
            const Entry entry = read(word);
            if (entry.check == fresh.check) {
                victim = &word;
                break;
            }
            if (const int priority = priority_of(entry); priority < least_priority) {
                least_priority = priority;
                victim = &word;
            }
        }
        std::atomic_ref(*victim).store(std::bit_cast<std::uint64_t>(fresh),
                                       std::memory_order_relaxed);
    }

    /// How full the table is with entries of this search, in thousandths. It reads only a sample.
    int hashfull() const {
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

    /// The entry with the lowest priority in a bucket is replaced first.
    int priority_of(const Entry& entry) const {
        if (entry.move == 0) return INT32_MIN;
        // Limit the priority of exact scores: most are from small trees, and cheap to find again.
        const int depth = entry.depth == exact_depth ? 64 : static_cast<int>(entry.depth);
        return depth - 64 * static_cast<int>((age_ - entry.age) % ages);
    }

    LargeArray<Bucket> buckets_;
    unsigned age_ = 0;
};

}  // namespace sungka::sigay
