/// Ends a series within one turn, where extra turns can leave the opponent too few shells to fill a
/// hole. That win is certain, so it goes before a larger margin that is only expected.
#pragma once

#include <optional>
#include <vector>

#include <sungka/search.hpp>

#include "bots/sigay/knowledge.hpp"

namespace sungka::sigay {

class Knockout {
public:
    /// The next move of such a turn, if it knows one or finds one with half of the move's limits.
    std::optional<Move> choose(const Position& position, Search& search,
                               const Knowledge& knowledge);

private:
    std::vector<Move> line_;
    Position line_start_;
    int margin_ = 0;
};

}  // namespace sungka::sigay
