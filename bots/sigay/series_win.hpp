/// Looks for a chain of extra turns that leaves the opponent too few shells to fill a hole, which
/// ends the series. Sigay prefers this certain win to a larger margin that is only expected.
#pragma once

#include <optional>
#include <vector>

#include <sungka/search.hpp>

#include "bots/sigay/knowledge.hpp"

namespace sungka::sigay {

class SeriesWin {
public:
    /// The next move of such a chain, if one is known or is found within half of the search limits.
    std::optional<Move> choose(const Position& position, Search& search,
                               const Knowledge& knowledge);

private:
    std::vector<Move> line_;
    Position line_start_;
    int margin_ = 0;
};

}  // namespace sungka::sigay
