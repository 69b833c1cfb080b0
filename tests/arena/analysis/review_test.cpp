#include "arena/analysis/bot_review.hpp"
#include "arena/analysis/mistake_suite.hpp"
#include "tests/support/catch.hpp"

namespace sungka::arena {
namespace {

/// South's moves, from the value and the loss of each.
std::vector<JudgedMove> moves_worth(const std::vector<std::array<double, 2>>& figures) {
    std::vector<JudgedMove> moves;
    for (const auto& [value, loss] : figures) {
        const int ply = static_cast<int>(moves.size()) + 1;
        moves.push_back({.position = Position(Rules{.shells = static_cast<std::uint8_t>(ply)}),
                         .verdict = {.ply = ply, .best = {1}, .value = value, .loss = loss}});
    }
    return moves;
}

LostGame lost_after(const std::vector<std::array<double, 2>>& figures) {
    return how_lost(1, {.margin = -2}, Side::south, moves_worth(figures)).value();
}

}  // namespace

TEST_CASE("A game is thrown away by the last move that could have saved it") {
    CHECK(lost_after({{6, 10}, {2, 0}, {2, 4}, {-2, 20}}).ply == 3);
    CHECK(lost_after({{0, 2}, {-2, 8}}).ply == 1);
    // An estimate that only drifts below 0 blames no move.
    CHECK(lost_after({{3, 2}, {0.2, 0.9}, {-1, 7}, {-8, 2}}).ply == 3);

    const LostGame behind = lost_after({{-4, 0}, {-4, 6}, {-10, 2}});
    CHECK(behind.cause == LostGame::Cause::opening);
    CHECK(behind.ply == 2);
    CHECK(lost_after({{-4, 0}}).ply == 0);
    CHECK(lost_after({{0, 0}, {0, 0}}).ply == 0);
    CHECK(lost_after({}).ply == 0);
    CHECK(!how_lost(1, {.margin = 0}, Side::south, moves_worth({{4, 4}})));
    CHECK(!how_lost(1, {.margin = -2}, Side::north, moves_worth({{4, 2}})));
}

TEST_CASE("A suite takes no mistake from a round that sets up the next") {
    const auto taken = [](const char* rules) {
        MistakeSuite suite;
        suite.offer({.position = Position(Rules::parse(rules)),
                     .verdict = {.ply = 1, .best = {1}, .loss = 4, .exact = true}});
        return suite.size();
    };
    CHECK(taken("jaques") == 1);
    CHECK(taken("jaques,rounds=3,series=surplus") == 1);
    CHECK(taken("jaques,rounds=3,series=burn") == 0);
}

TEST_CASE("The worst moves are the largest, and each from another position") {
    const auto moves = moves_worth({{0, 2}, {0, 6}, {0, 0}, {0, 4}, {0, 4}});
    TopMoves top(3);
    for (int pass = 0; pass < 2; ++pass) {
        for (const JudgedMove& move : moves) top.offer(move, move.verdict.loss);
    }
    std::vector<int> plies;
    for (const JudgedMove& move : top.moves()) plies.push_back(move.verdict.ply);
    CHECK(plies == std::vector{2, 4, 5});
}

TEST_CASE("The error of a mean loss takes games as its samples") {
    BotReview review;
    for (int game = 0; game < 10; ++game) {
        CHECK(!review.error95());
        const double loss = game % 2 == 0 ? 0 : 2;
        review.add_game(game, {}, Side::south, moves_worth({{0, loss}, {0, loss}, {0, loss}}));
    }
    CHECK(review.totals.mean() == 1);
    CHECK(*review.error95() == Approx(1.96 / 3));
}

}  // namespace sungka::arena
