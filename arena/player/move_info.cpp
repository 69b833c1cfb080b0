#include "arena/player/move_info.hpp"

#include <algorithm>

namespace sungka::arena {
namespace {

struct Qualifiers {
    bool is_best_line = true;
    bool has_score = false;
    bool is_bound = false;
};

Qualifiers qualifiers_in(Words words) {
    Qualifiers found;
    for (auto word = words.next(); !word.empty() && word != "string"; word = words.next()) {
        if (word == "multipv") {
            found.is_best_line = to_number<int>(Words(words).next()).value_or(1) <= 1;
        } else if (word == "cp" || word == "mate") {
            found.has_score = true;
        } else if (word == "lowerbound" || word == "upperbound") {
            found.is_bound = true;
        }
    }
    return found;
}

}  // namespace

void MoveInfo::add(Words words) {
    const Info info = parse_info(words);
    const Qualifiers line = qualifiers_in(words);
    if (info.nodes) kept_.nodes = info.nodes;
    most_nodes_ = std::max(most_nodes_, info.nodes.value_or(0));
    if (!line.is_best_line) return;
    if (info.depth) latest_depth_ = info.depth;
    if (line.has_score && !line.is_bound) {
        kept_.score = info.score;
        kept_.depth = latest_depth_;
        score_has_depth_ = info.depth.has_value();
    } else if (!score_has_depth_ && !(line.is_bound && kept_.score)) {
        kept_.depth = latest_depth_;
    }
}

}  // namespace sungka::arena
