/// A fixed piece of search. Its node count changes only when Sigay's play does.
#pragma once

#include <cstdint>

namespace sungka::sigay {

struct BenchResult {
    std::uint64_t nodes = 0;
    double seconds = 0;
};

inline constexpr int bench_depth = 12;

BenchResult bench(int depth);

}  // namespace sungka::sigay
