/// What is kept of the `info` lines that a bot sends while it chooses one move.
#pragma once

#include "protocol/messages.hpp"

namespace sungka::arena {

class MoveInfo {
public:
    /// Takes the words after `info`.
    void add(Words words);

    /// The last exact score of the best line, the depth of that score, and the last node count.
    /// `score mate` gives no margin, so it leaves a depth with no score.
    const Info& kept() const { return kept_; }

    std::uint64_t most_nodes() const { return most_nodes_; }

private:
    Info kept_;
    std::uint64_t most_nodes_ = 0;
    std::optional<int> latest_depth_;
    bool score_has_depth_ = false;  ///< they came on one line, so a later depth is not the score's
};

}  // namespace sungka::arena
