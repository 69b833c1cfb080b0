#include "bots/mcts/tree.hpp"

#include "tests/bots/exhaustive.hpp"
#include "tests/support/catch.hpp"

using namespace sungka;
using namespace sungka::test;
using mcts::Tree;

namespace {

void grow(Tree& tree, int playouts) {
    Random random(1);
    const auto playout = [&](Position position) {
        while (!position.over()) position.play(random.pick(position.legal_moves()));
        return position.store(Side::south) - position.store(Side::north);
    };
    for (int count = 0; count < playouts; ++count) tree.grow(playout);
}

}  // namespace

TEST_CASE("the tree finds the best move of small endings") {
    Random random(7);
    int best_moves = 0;
    int could_err = 0;
    while (could_err < 25) {
        const Position position = random_ending(random, 6);
        Exhaustive exhaustive;
        const auto is_best = [&](Move move) {
            return exhaustive.after(position, move) ==
                   exhaustive.difference(position, position.mover());
        };
        if (std::ranges::all_of(position.legal_moves(), is_best)) continue;
        Tree tree(100'000);
        tree.set_root(position);
        grow(tree, 1500);
        ++could_err;
        best_moves += is_best(tree.best_line()[0]);
    }
    CHECK(best_moves >= 23);
}

TEST_CASE("the tree keeps what lies below the moves that were played") {
    Game game{Position(Rules::parse("jaques,holes=3,shells=4"))};
    Tree tree(100'000);
    tree.set_root(game.position());
    grow(tree, 2000);
    const std::size_t size = tree.size();
    const std::vector<Move> line = tree.best_line();
    REQUIRE(line.size() > 4);
    for (int index = 0; index < 3; ++index) game.play(line[index]);

    tree.set_root(game.position());
    CHECK(tree.visits() > 50);
    CHECK(tree.size() < size);
    CHECK(tree.best_line() == std::vector(line.begin() + 3, line.end()));

    tree.set_root(Position());
    CHECK(tree.visits() == 0);
}

TEST_CASE("a full tree stops growing and goes on counting") {
    Tree tree(200);
    tree.set_root(Position(Rules::parse("arcadia,holes=4")));
    grow(tree, 1000);
    CHECK(tree.size() <= 200);
    CHECK(tree.visits() == 1000);
}
