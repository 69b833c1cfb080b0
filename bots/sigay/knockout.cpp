#include "bots/sigay/knockout.hpp"

#include <algorithm>
#include <tuple>

namespace sungka::sigay {
namespace {

// A depth limit bounds the beam's width, since the turn must be followed to its end.
constexpr int beam_per_depth = 8;
constexpr int deepest_beam = 64;

/// How many more shells the mover must bank to end the series early. 0 if that is not in question.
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

/// A beam search: the opponent has no say, so after each move only the best boards need be kept.
template <int Width>
class TurnFinder {
public:
    TurnFinder(const Position& position, Search& search, const Knowledge& knowledge, int wanted)
        : search_(search),
          judge_(position, knowledge),
          root_(judge_.sower().board_of(position)),
          wanted_(wanted) {}

    Turn find() {
        const Estimate guess = judge_.estimate(root_);
        const int hoped_for = (root_.shells() + (guess.score + 3 * guess.doubt) / shell) / 2;
        if (std::min(hoped_for, root_.shells()) < wanted_) return {};
        const int widest =
            beam_per_depth * std::min(search_.limits().depth.value_or(deepest_beam), deepest_beam);
        for (int beam = beam_per_depth; beam <= widest && pass(beam);) beam *= 2;
        return best_;
    }

private:
    struct Link {
        Board<Width> board;
        int gain;
        int score;
        std::size_t parent;
        Move move;
    };

    /// Returns whether a wider beam could do better.
    bool pass(std::size_t beam) {
        links_.assign(1, {root_});
        bool narrowed = false;
        for (std::size_t first = 0; first < links_.size();) {
            if (has_spent_half()) return false;
            const std::size_t end = links_.size();
            for (; first < end; ++first) extend(first);
            const auto rank = [](const Link& link) {
                return std::tuple(-link.score, link.board.holes.words(), link.parent, link.move);
            };
            const auto same = [](const Link& a, const Link& b) { return a.board == b.board; };
            std::ranges::sort(links_.begin() + end, links_.end(), {}, rank);
            const std::size_t distinct =
                std::unique(links_.begin() + end, links_.end(), same) - links_.begin();
            narrowed = narrowed || distinct > end + beam;
            links_.resize(std::min(distinct, end + beam));
        }
        return narrowed;
    }

    void extend(std::size_t index) {
        const Link from = links_[index];
        judge_.sower().play_all({&from.board, 1}, [&](Move move, const Step<Width>& step) {
            search_.add_nodes(1);
            const int gain = from.gain + step.gain;
            const bool enough = (root_.shells() - step.board.shells() + gain) / 2 >= wanted_;
            if (!enough && !step.again) return;
            const int rest = judge_.estimate(step.board).score;
            const Link link{step.board, gain, gain * shell + (step.again ? rest : -rest), index,
                            move};
            if (!enough) {
                links_.push_back(link);
            } else if (link.score > best_.score) {
                best_ = {line_to(link), link.score};
            }
        });
    }

    std::vector<Move> line_to(Link link) const {
        std::vector<Move> line;
        for (; link.move != 0; link = links_[link.parent]) line.insert(line.begin(), link.move);
        return line;
    }

    bool has_spent_half() {
        const auto& budget = search_.budget();
        return search_.should_stop() || (budget && search_.elapsed() >= budget->most / 2) ||
               search_.nodes() >= search_.limits().nodes.value_or(UINT64_MAX) / 2;
    }

    Search& search_;
    Judge<Width> judge_;
    Board<Width> root_;
    int wanted_;
    std::vector<Link> links_;
    Turn best_;
};

}  // namespace

std::optional<Move> Knockout::choose(const Position& position, Search& search,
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
