#include "bots/sigay/think.hpp"

#include <atomic>
#include <thread>

#include "bots/sigay/matrix_game.hpp"
#include "bots/sigay/searcher.hpp"

namespace sungka::sigay {
namespace {

constexpr int nodes_between_looks = 512;

/// Spends more of the clock while the search keeps changing its mind.
class Pace {
public:
    explicit Pace(Search& search) : search_(search) {}

    void note(Move best, int score) {
        if (best != best_) unrest_ += 1;
        if (score < score_ - shell / 2) unrest_ += 0.5;
        unrest_ *= 0.75;
        best_ = best;
        score_ = score;
    }

    bool allows(int depth) const {
        if (depth > std::min(search_.limits().depth.value_or(deepest), deepest)) return false;
        if (search_.should_stop()) return false;
        const auto& budget = search_.budget();
        return !budget || search_.elapsed() < budget->aim * (1.1 + unrest_);
    }

private:
    Search& search_;
    Move best_ = 0;
    int score_ = 0;
    double unrest_ = 0;
};

template <int Width>
class Thinker {
public:
    // More shells never hurt in a later round, so the best play for this one is searched for.
    Thinker(const Position& position, Search& search, const Knowledge& knowledge, HashTable& table)
        : root_(position.as_last_round()),
          search_(search),
          table_(table),
          judge_(position, knowledge),
          board_(judge_.sower().board_of(position)),
          searcher_(judge_, table, [this](int nodes) { return allow_after(nodes); }) {}

    Move choose(int threads) {
        table_.begin_search();
        const bool forced = std::has_single_bit(board_.moves()) && search_.budget();
        std::vector<std::jthread> helpers;
        for (int index = 1; index < threads && !forced; ++index) {
            helpers.emplace_back([this, index](const std::stop_token& stop) { help(index, stop); });
        }
        return root_.phase() == Phase::open ? choose_opening() : choose_move(forced);
    }

private:
    struct Opening {
        MixedStrategy strategy;
        bool exact = true;
    };

    Move choose_move(bool forced) {
        Pace pace(search_);
        for (int depth = 1;; ++depth) {
            const Move before = searcher_.best_move();
            const bool exact = searcher_.search(board_, depth).exact;
            const bool finished = !searcher_.stopped();
            searcher_.settle_nodes();
            if (finished || searcher_.best_move() != before) {
                report(depth, searcher_.best_score(), searcher_.best_line(board_));
            }
            pace.note(searcher_.best_move(), searcher_.best_score());
            if (exact || forced || !pace.allows(depth + 1)) return searcher_.best_move();
        }
    }

    Move choose_opening() {
        const Pace pace(search_);
        MixedStrategy best;
        for (int depth = 1;; ++depth) {
            const Opening opening = search_opening(searcher_, depth);
            if (searcher_.stopped()) break;
            searcher_.settle_nodes();
            best = opening.strategy;
            const auto likeliest = std::ranges::max_element(best.chances) - best.chances.begin();
            report(depth, static_cast<int>(best.value), {static_cast<Move>(likeliest + 1)});
            if (opening.exact || !pace.allows(depth + 1)) break;
        }
        return best.draw(search_.random()) + 1;
    }

    /// The two choices count as two moves, so the first passes only judge the races.
    Opening search_opening(Searcher<Width>& searcher, int depth) const {
        Opening opening;
        const auto payoff = [&](const Position& next) {
            const auto [board, gain, again] = step_between(judge_.sower(), root_, next);
            const Estimate estimate = judge_.estimate(board);
            Verdict rest{estimate.score, estimate.doubt == 0};
            if (depth > 2 && !rest.exact && !searcher.stopped())
                rest = searcher.search(board, depth - 2);
            opening.exact = opening.exact && rest.exact;
            return gain * shell + (again ? rest.score : -rest.score);
        };
        Payoffs payoffs;
        for (const auto& row : races_from(root_)) {
            payoffs.emplace_back();
            for (const Position& next : row) payoffs.back().push_back(payoff(next));
        }
        opening.strategy = by_hole(root_, solve_matrix_game(payoffs));
        return opening;
    }

    /// Lazy SMP: a helper searches the same root, and helps only by what it leaves in the table.
    void help(int index, const std::stop_token& stop) {
        Searcher<Width> searcher(judge_, table_, [&](int nodes) {
            helpers_nodes_ += nodes;
            return stop.stop_requested() ? 0 : nodes_between_looks;
        });
        for (int depth = 0; depth < deepest && !searcher.stopped();) {
            // Ahead of the main thread, so that the two do not search the same nodes in step.
            depth = std::min(std::max(depth, finished_depth_ + 1 + (index - 1) % 2) + 1, deepest);
            const bool exact = root_.phase() == Phase::open ? search_opening(searcher, depth).exact
                                                            : searcher.search(board_, depth).exact;
            if (exact) return;
        }
    }

    int allow_after(int nodes) {
        search_.add_nodes(nodes + helpers_nodes_.exchange(0));
        if (search_.should_stop()) return 0;
        const std::uint64_t left = search_.limits().nodes.value_or(UINT64_MAX) - search_.nodes();
        return static_cast<int>(std::min<std::uint64_t>(left, nodes_between_looks));
    }

    void report(int depth, int score, const std::vector<Move>& line) {
        finished_depth_ = depth;
        search_.report({.depth = depth,
                        .score = margin_with(root_, score),
                        .pv = line,
                        .seldepth = std::max(searcher_.longest_line(), 1),
                        .hashfull = table_.fullness()});
    }

    Position root_;
    Search& search_;
    HashTable& table_;
    Judge<Width> judge_;
    Board<Width> board_;
    Searcher<Width> searcher_;
    std::atomic<std::uint64_t> helpers_nodes_ = 0;
    std::atomic<int> finished_depth_ = 0;
};

}  // namespace

Move think(const Position& position, Search& search, const Knowledge& knowledge, HashTable& table,
           int threads) {
    return with_board_width(position.rules(), [&](auto width) {
        return Thinker<width()>(position, search, knowledge, table).choose(threads);
    });
}

}  // namespace sungka::sigay
