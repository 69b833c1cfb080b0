#include <sungka/game.hpp>

#include "tests/support/catch.hpp"
#include "tests/support/random_rules.hpp"

using namespace sungka;

namespace {

constexpr int burnt = -1;

/// A board without rules, as in a replay. It is indexed by [side][hole], with the store at 0.
using Drawing = std::array<std::array<int, max_holes + 1>, 2>;

Drawing draw(const Position& position) {
    Drawing drawing{};
    for (const Side side : {Side::south, Side::north}) {
        drawing[index_of(side)][0] = position.store(side);
        for (int hole = 1; hole <= position.rules().holes; ++hole) {
            drawing[index_of(side)][hole] =
                position.burnt(side, hole) ? burnt : position.hole(side, hole);
        }
    }
    return drawing;
}

void animate(Drawing& drawing, const TraceEvent& event) {
    int& place = drawing[index_of(event.place.side)][event.place.hole];
    switch (event.action) {
        case Action::capture:
        case Action::sweep: drawing[index_of(event.player)][0] += event.count; [[fallthrough]];
        case Action::lift:
        case Action::relay: place -= event.count; break;
        case Action::drop: ++place; break;
        case Action::new_round: drawing = {}; break;
        case Action::fill: place = event.count; break;
        case Action::burn: place = burnt; break;
        default: break;
    }
}

int count_shells(const Position& position) {
    int shells = 0;
    for (const auto& row : draw(position)) {
        for (const int count : row) shells += std::max(count, 0);
    }
    return shells;
}

/// Calls `check` before each move of seeded random games under random rules.
template <class Check>
void for_random_moves(Check check) {
    for (int seed = 0; seed < 300; ++seed) {
        Random random(seed);
        Game game{Position(test::random_rules(random))};
        INFO(game.position().rules().full_form());
        for (int moves = 0; !game.position().over(); ++moves) {
            if (moves > 100'000) FAIL("the game does not end");
            const Move move = random.pick(game.position().legal_moves());
            check(game, move);
            game.play(move);
        }
    }
}

}  // namespace

TEST_CASE("games end and conserve their shells") {
    for_random_moves([](Game game, Move move) {
        game.play(move);
        const Position& position = game.position();
        REQUIRE(count_shells(position) == position.rules().total_shells());
        REQUIRE(position.legal_moves().empty() == position.over());
    });
}

TEST_CASE("the notation round-trips") {
    for_random_moves([](Game game, Move move) {
        game.play(move);
        const Position& position = game.position();
        REQUIRE(Position::parse(position.rules(), position.fen()) == position);
    });
}

TEST_CASE("a trace alone redraws the board") {
    for_random_moves([](const Game& game, Move move) {
        Game traced = game;
        Game plain = game;
        Drawing drawing = draw(game.position());
        for (const TraceEvent& event : traced.play_traced(move)) animate(drawing, event);
        plain.play(move);
        REQUIRE(traced.position() == plain.position());
        REQUIRE(drawing == draw(plain.position()));
    });
}

TEST_CASE("a decided game stays decided for the same player") {
    for_random_moves([](Game game, Move move) {
        const Position before = game.position();
        if (!before.decided()) return;
        game.play(move);
        REQUIRE(game.position().decided());
        REQUIRE((game.position().margin() > 0) == (before.margin() > 0));
    });
}

TEST_CASE("both forms of the rules round-trip") {
    Random random(1);
    for (int count = 0; count < 500; ++count) {
        const Rules rules = test::random_rules(random);
        REQUIRE(Rules::parse(rules.full_form()) == rules);
        REQUIRE(Rules::parse(rules.short_form()) == rules);
    }
}
