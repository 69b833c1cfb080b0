#include "bots/sigay/series_win.hpp"

#include <algorithm>
#include <tuple>

namespace sungka::sigay {
namespace {

// A turn must be searched to its end, so a depth limit sets the beam's width instead.
constexpr int beam_per_depth = 8;
constexpr int max_beam_depth = 64;

/// How many more shells the mover must bank to end the series early. 0 if this does not apply.
int shells_wanted(const Position& position) {
    const Rules& rules = position.rules();
    if (rules.series == Series::surplus || position.round() == rules.rounds) return 0;
    if (position.phase() != Phase::play) return 0;
    return std::max(rules.total_shells() - rules.shells + 1 - position.store(position.mover()), 0);
}

struct Turn {
    std::vector<Move> line;
    int score = INT16_MIN;
};

/// A beam search over chains of extra turns. The opponent does not move during a chain, so it is
/// enough to keep the best boards after each move.
template <int Width>
class TurnFinder {
public:
    TurnFinder(const Position& position, Search& search, const Knowledge& knowledge, int wanted)
        : search_(search),
          evaluator_(position, knowledge),
          root_(evaluator_.sower().board_of(position)),
          wanted_(wanted) {}

    Turn find() {
        const Estimate guess = evaluator_.estimate(root_);
        const int optimistic_share =
            (root_.shells() + (guess.score + 3 * guess.doubt) / shell_value) / 2;
        if (std::min(optimistic_share, root_.shells()) < wanted_) return {};
        const int max_beam =
            beam_per_depth *
            std::min(search_.limits().depth.value_or(max_beam_depth), max_beam_depth);
        for (int beam = beam_per_depth; beam <= max_beam && search_beam(beam);) beam *= 2;
        return best_;
    }

private:
    struct Node {
        Board<Width> board;
        int gain;
        int score;
        std::size_t parent;
        Move move;
    };

    /// Searches with one beam width. Returns whether a wider beam could do better.
    bool search_beam(std::size_t beam) {
        nodes_.assign(1, {root_});
        bool narrowed = false;
        for (std::size_t first = 0; first < nodes_.size();) {
            if (has_spent_half()) return false;
            const std::size_t end = nodes_.size();
            for (; first < end; ++first) extend(first);
            const auto rank = [](const Node& node) {
                return std::tuple(-node.score, node.board.holes.words(), node.parent, node.move);
            };
            const auto same = [](const Node& a, const Node& b) { return a.board == b.board; };
            std::ranges::sort(nodes_.begin() + end, nodes_.end(), {}, rank);
            const std::size_t distinct =
                std::unique(nodes_.begin() + end, nodes_.end(), same) - nodes_.begin();
            narrowed = narrowed || distinct > end + beam;
            nodes_.resize(std::min(distinct, end + beam));
        }
        return narrowed;
    }

    void extend(std::size_t index) {
        const Node from = nodes_[index];
        evaluator_.sower().play_all({&from.board, 1}, [&](Move move, const Step<Width>& step) {
            search_.add_nodes(1);
            const int gain = from.gain + step.gain;
            const bool enough = (root_.shells() - step.board.shells() + gain) / 2 >= wanted_;
            if (!enough && !step.again) return;
            const int rest = evaluator_.estimate(step.board).score;
            const Node node{step.board, gain, gain * shell_value + (step.again ? rest : -rest),
                            index, move};
            if (!enough) {
                nodes_.push_back(node);
            } else if (node.score > best_.score) {
                best_ = {line_to(node), node.score};
            }
        });
    }

    std::vector<Move> line_to(Node node) const {
        std::vector<Move> line;
        for (; node.move != 0; node = nodes_[node.parent]) line.insert(line.begin(), node.move);
        return line;
    }

    bool has_spent_half() {
        const auto& budget = search_.budget();
        return search_.should_stop() || (budget && search_.elapsed() >= budget->most / 2) ||
               search_.nodes() >= search_.limits().nodes.value_or(UINT64_MAX) / 2;
    }

    Search& search_;
    Evaluator<Width> evaluator_;
    Board<Width> root_;
    int wanted_;
    std::vector<Node> nodes_;
    Turn best_;
};

}  // namespace

std::optional<Move> SeriesWin::choose(const Position& position, Search& search,
                                      const Knowledge& knowledge) {
    const int wanted = shells_wanted(position);
    if (wanted == 0) return std::nullopt;
    if (line_.empty() || position != line_start_) {
        const Turn turn = with_board_width(position.rules(), [&](auto width) {
            return TurnFinder<width()>(position, search, knowledge, wanted).find();
        });
        line_ = turn.line;
        margin_ = margin_with(position, turn.score);
    }
    if (line_.empty()) return std::nullopt;

    const int length = static_cast<int>(line_.size());
    search.report({.depth = length, .score = margin_, .pv = line_, .seldepth = length});
    const Move move = line_.front();
    line_.erase(line_.begin());
    line_start_ = position;
    line_start_.play(move);
    return move;
}

}  // namespace sungka::sigay
