/// Monte Carlo tree search. It has no evaluation: it scores a position by playing it to the end.
#include <bit>
#include <cassert>

#include <sungka/bot.hpp>

#include "bots/margin.hpp"
#include "bots/mcts/tree.hpp"
#include "engine/fast_sower.hpp"

namespace {

using namespace sungka;
using mcts::Tree;

constexpr std::size_t most_nodes = 2'000'000;

/// In the search limits, one node is one playout, and one unit of `depth` is this many playouts.
constexpr int playouts_per_depth = 1000;

Move random_move(std::uint32_t moves, Random& random) {
    for (int skipped = random.below(std::popcount(moves)); skipped > 0; --skipped) take_move(moves);
    return take_move(moves);
}

/// Each move is the greedier of two random ones, so playouts take most extra turns and captures.
template <int Width>
int play_out(const FastSower<Width>& sower, const Position& position, Random& random) {
    assert(!position.over());
    const auto greedy_score = [](const Step<Width>& step) { return step.gain + 2 * step.again; };
    int difference = position.store(Side::south) - position.store(Side::north);
    int sign = position.mover() == Side::south ? 1 : -1;
    Board<Width> board = sower.board_of(position);
    while (const std::uint32_t moves = board.moves()) {
        const Step<Width> first = sower.play(board, random_move(moves, random));
        const Step<Width> second = sower.play(board, random_move(moves, random));
        const Step<Width>& step = greedy_score(second) > greedy_score(first) ? second : first;
        difference += sign * step.gain;
        sign = step.again ? sign : -sign;
        board = step.board;
    }
    return difference;
}

void search_tree(Tree& tree, const Position& position, Search& search,
                 const mcts::Playout& playout) {
    const auto report = [&](int depth) {
        const int difference = static_cast<int>(100 * tree.expected_difference());
        search.report({.depth = depth,
                       .score = expected_margin(position, difference),
                       .pv = tree.best_line()});
    };
    const auto& budget = search.budget();
    const bool forced = budget && position.legal_moves().size() == 1;
    for (int depth = 1;; ++depth) {
        bool done = false;
        for (int count = 0; count < playouts_per_depth && !done; ++count) {
            tree.grow(playout);
            search.add_nodes(1);
            // The search can stop after any playout with no work lost, so it may run past the aim.
            done = forced || search.should_stop() ||
                   (budget && search.elapsed() >= budget->aim * 3 / 2);
        }
        done = done || depth >= search.limits().depth.value_or(INT32_MAX / playouts_per_depth);
        if (done || std::has_single_bit(static_cast<unsigned>(depth))) report(depth);
        if (done) return;
    }
}

Move choose(Tree& tree, const Position& position, Search& search) {
    tree.set_root(position);
    with_board_width(position.rules(), [&](auto width) {
        const FastSower<width()> sower(position);
        search_tree(tree, position, search,
                    [&](const Position& leaf) { return play_out(sower, leaf, search.random()); });
    });
    return tree.best_line()[0];
}

}  // namespace

int main() {
    Tree tree(most_nodes);
    return run_bot({.name = "mcts " SUNGKA_VERSION,
                    .choose = [&](const Position& position,
                                  Search& search) { return choose(tree, position, search); },
                    .author = "Sungka Arena",
                    .new_game = [&] { tree = Tree(most_nodes); }});
}
