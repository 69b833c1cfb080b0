/// Searches a fixed set of positions. The node count changes only when Sigay's play changes.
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
