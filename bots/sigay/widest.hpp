/// Runs a piece of arithmetic with AVX2 where the processor has it, from a binary that runs
/// anywhere.
#pragma once

#include <cstdint>
#include <type_traits>

namespace sungka::sigay {

using Shorts8 [[gnu::vector_size(16)]] = std::int16_t;
using Shorts16 [[gnu::vector_size(32)]] = std::int16_t;

#ifdef __x86_64__
template <class Work>
[[gnu::target("avx2")]] auto with_avx2(const Work& work) {
    return work(std::type_identity<Shorts16>{});
}
#endif

/// `work` is given the type of the widest vector. It must be `always_inline`, so that it is
/// compiled once for each.
template <class Work>
auto with_widest_vectors(const Work& work) {
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2")) return with_avx2(work);
#endif
    return work(std::type_identity<Shorts8>{});
}

}  // namespace sungka::sigay
