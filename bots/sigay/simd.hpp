/// Runs vector code with AVX2 if the processor has it, so that one binary is both fast and
/// portable.
#pragma once

#include <cstdint>
#include <type_traits>

namespace sungka::sigay {

using Int16x8 [[gnu::vector_size(16)]] = std::int16_t;
using Int16x16 [[gnu::vector_size(32)]] = std::int16_t;

#ifdef __x86_64__
template <class Work>
[[gnu::target("avx2")]] auto with_avx2(const Work& work) {
    return work(std::type_identity<Int16x16>{});
}
#endif

/// Calls `work` with the widest vector type that the processor supports. `work` must be
/// `always_inline`, so that it is compiled once for each instruction set.
template <class Work>
auto with_simd(const Work& work) {
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2")) return with_avx2(work);
#endif
    return work(std::type_identity<Int16x8>{});
}

}  // namespace sungka::sigay
