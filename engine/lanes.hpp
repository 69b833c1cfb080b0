/// The bytes of a board, in vector registers. The compiler's vector type needs only SSE2 on x86-64,
/// and also builds for other processors.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

namespace sungka {

using ByteVector [[gnu::vector_size(16)]] = std::uint8_t;
using WordVector [[gnu::vector_size(16)]] = std::uint64_t;

/// `Width` bytes (16 or 32) in two halves. `sum` is correct only if a half adds up to less than
/// 256.
template <int Width>
class Lanes {
public:
    static constexpr int half = Width / 2;
    using Words = std::array<std::uint64_t, Width / 8>;

    std::uint8_t operator[](std::size_t lane) const {
        return reinterpret_cast<const std::uint8_t*>(vectors_)[lane];
    }
    std::uint8_t& operator[](std::size_t lane) {
        return reinterpret_cast<std::uint8_t*>(vectors_)[lane];
    }

    void operator+=(const Lanes& other) {
        for (int index = 0; index < count; ++index) vectors_[index] += other.vectors_[index];
    }
    void operator&=(const Lanes& other) {
        for (int index = 0; index < count; ++index) vectors_[index] &= other.vectors_[index];
    }
    bool operator==(const Lanes& other) const { return words() == other.words(); }

    /// Uses no branch, because the processor cannot predict whether a move earns an extra turn.
    void swap_halves_if(bool wanted) {
        const WordVector mask = WordVector{} - static_cast<std::uint64_t>(wanted);
        const auto first = std::bit_cast<WordVector>(vectors_[0]);
        const WordVector second = count == 1 ? WordVector{first[1], first[0]}
                                             : std::bit_cast<WordVector>(vectors_[count - 1]);
        const auto change = std::bit_cast<ByteVector>((first ^ second) & mask);
        for (ByteVector& vector : vectors_) vector ^= change;
    }

    /// A bit for each lane that is not zero.
    std::uint32_t occupied() const {
        std::uint32_t bits = 0;
#ifdef __SSE2__
        for (int index = 0; index < count; ++index) {
            const auto zeros = std::bit_cast<__m128i>(vectors_[index] == 0);
            bits |= (_mm_movemask_epi8(zeros) ^ 0xffffU) << 16 * index;
        }
#else
        for (int lane = 0; lane < Width; ++lane) bits |= ((*this)[lane] != 0 ? 1U : 0U) << lane;
#endif
        return bits;
    }

    /// The sum of half 0 or half 1.
    int sum(int which) const {
        const Words all = words();
        const std::uint64_t bytes = count == 1 ? all[which] : all[2 * which] + all[2 * which + 1];
        return static_cast<int>(bytes * 0x0101010101010101 >> 56);
    }

    Words words() const {
        return std::bit_cast<Words>(vectors_);
    }

private:
    static constexpr int count = Width / 16;

    ByteVector vectors_[count];
};

}  // namespace sungka
