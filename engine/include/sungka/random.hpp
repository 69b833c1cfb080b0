/// A small seeded generator that gives the same numbers with every standard library.
#pragma once

#include <cstdint>
#include <iterator>
#include <utility>

namespace sungka {

/// SplitMix64's output function: every input bit affects every output bit.
constexpr std::uint64_t mix_bits(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
}

class Random {
public:
    explicit constexpr Random(std::uint64_t seed) : state_(mix_bits(seed)) {}

    constexpr std::uint64_t next() { return mix_bits(state_ += 0x9e3779b97f4a7c15); }

    /// A whole number from 0 to `bound` - 1.
    constexpr int below(int bound) {
        return static_cast<int>(((next() >> 32) * static_cast<std::uint64_t>(bound)) >> 32);
    }

    /// A number from 0 up to, but not including, 1.
    constexpr double fraction() { return static_cast<double>(next() >> 11) * 0x1p-53; }

    template <class List>
    constexpr auto pick(const List& list) {
        return list[below(static_cast<int>(std::size(list)))];
    }

    template <class List>
    constexpr void shuffle(List& list) {
        for (int count = static_cast<int>(std::size(list)); count > 1; --count) {
            std::swap(list[count - 1], list[below(count)]);
        }
    }

private:
    std::uint64_t state_;
};

}  // namespace sungka
