/// How this machine plays a run. None of it is stored, and a resume may choose otherwise.
#pragma once

#include <optional>

namespace sungka::arena {

struct RunOptions {
    std::optional<int> concurrency;  ///< empty for as many games as the cores allow
    bool affinity = false;
    bool transcript = false;
};

}  // namespace sungka::arena
