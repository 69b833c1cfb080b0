#include "bots/sigay/solver.hpp"

#include <numeric>
#include <set>

#include "bots/sigay/matrix_proof.hpp"
#include "tests/bots/exhaustive.hpp"
#include "tests/support/json.hpp"

using namespace sungka;
using namespace sungka::sigay;
using namespace sungka::test;

namespace {

Solution solve_by_search(const Position& position, std::size_t table_bytes = 1 << 20) {
    const Rules& rules = position.rules();
    return solve(position, {Endgames::build(rules, 2), find_network(rules, {})}, table_bytes);
}

/// The least that a strategy wins, whichever column is played against it.
double guarantee(const Payoffs& payoffs, const std::vector<double>& chances) {
    double least = 1e9;
    for (std::size_t column = 0; column < payoffs[0].size(); ++column) {
        double sum = 0;
        for (std::size_t row = 0; row < payoffs.size(); ++row)
            sum += chances[row] * payoffs[row][column];
        least = std::min(least, sum);
    }
    return least;
}

}  // namespace

TEST_CASE("a proof reports bounds that hold the margin and close in on it") {
    const Rules rules = Rules::parse("arcadia-round,holes=5,shells=4");
    std::vector<MarginBounds> reports;
    const auto keep = [&](std::uint64_t, std::optional<MarginBounds> bounds) {
        reports.push_back(bounds.value());
    };
    const double margin =
        solve(Position(rules), {Endgames::build(rules, 2), {}}, 1 << 20, keep, 20).margin;
    REQUIRE(reports.size() > 1);
    for (const MarginBounds& bounds : reports) {
        REQUIRE(bounds.least <= margin);
        REQUIRE(bounds.most >= margin);
    }
    CHECK(reports.back().least > reports.front().least);
}

TEST_CASE("solved margins match a separate referee") {
    SKIP_WITHOUT_VECTORS();
    for (const json& row : vector_rows("solved.jsonl")) {
        INFO(row);
        const Rules rules = Rules::parse(row["rules"].get<std::string>());
        const Solution solution =
            solve_by_search(Position::parse(rules, row["fen"].get<std::string>()));
        CHECK(solution.margin == Approx(row["margin"].get<double>()).margin(1e-5));
        if (row.contains("moves")) CHECK(json(solution.moves) == row["moves"]);
        if (!row.contains("strategy")) continue;
        REQUIRE(solution.strategy.size() == rules.holes);
        for (int hole = 0; hole < rules.holes; ++hole) {
            CHECK(solution.strategy[hole] ==
                  Approx(row["strategy"][hole].get<double>()).margin(1e-5));
        }
    }
}

TEST_CASE("the solver agrees with plain minimax under any rules, even with a tiny table") {
    Random random(3);
    for (int count = 0; count < 100; ++count) {
        const Position position = random_ending(random, 8);
        INFO(position.rules().full_form() << ' ' << position.fen());
        Exhaustive exhaustive;
        std::vector<Move> best;
        for (const Move move : position.legal_moves()) {
            if (exhaustive.after(position, move) ==
                exhaustive.difference(position, position.mover()))
                best.push_back(move);
        }
        Position end = position;
        while (!end.over()) {
            const MoveList moves = end.legal_moves();
            end.play(*std::ranges::max_element(
                moves, {}, [&](Move move) { return exhaustive.after(end, move); }));
        }
        const Solution solution = solve_by_search(position, 4096);
        CHECK(solution.margin == end.margin(position.mover()));
        CHECK(solution.moves == best);
    }
}

TEST_CASE("the solver refuses a round that is not the last") {
    CHECK_THROWS_WITH(solve_by_search(Position(Rules::parse("arcadia"))), contains("add rounds=1"));
}

TEST_CASE("both players of a matrix game can hold it to its value") {
    Random random(4);
    for (int count = 0; count < 300; ++count) {
        const int rows = 1 + random.below(max_holes);
        const int columns = 1 + random.below(max_holes);
        const int spread = count % 2 == 0 ? 3 : 20'000;  // many ties, or none
        Payoffs payoffs(rows, std::vector<double>(columns));
        Payoffs others(columns, std::vector<double>(rows));
        for (int row = 0; row < rows; ++row) {
            for (int column = 0; column < columns; ++column) {
                others[column][row] = random.below(spread) - spread / 2.0;
                payoffs[row][column] = -others[column][row];
            }
        }
        const MixedStrategy best = solve_matrix_game(payoffs);
        CHECK(std::accumulate(best.chances.begin(), best.chances.end(), 0.0) == Approx(1));
        CHECK(guarantee(payoffs, best.chances) == Approx(best.value).margin(1e-5));
        CHECK(guarantee(others, solve_matrix_game(others).chances) ==
              Approx(-best.value).margin(1e-5));
    }
}

TEST_CASE("a matrix game is proved from bounds, however wrong the guesses") {
    const int error = GENERATE(0, 3, 40);
    Random random(6);
    std::size_t cells_asked = 0;
    std::size_t all_cells = 0;
    for (int count = 0; count < 100; ++count) {
        const int rows = 1 + random.below(9);
        const int columns = 1 + random.below(9);
        Payoffs payoffs(rows);
        Cells cells(rows);
        for (int cell = 0; cell < rows * columns; ++cell) {
            const int payoff = random.below(count % 2 == 0 ? 4 : 99);
            payoffs[cell % rows].push_back(payoff);
            cells[cell % rows].push_back({0, 98, payoff - error + random.below(2 * error + 1)});
        }
        std::set<std::pair<int, int>> asked;
        const MixedStrategy best = prove_matrix_game(cells, [&](int row, int column, int goal) {
            asked.emplace(row, column);
            return payoffs[row][column] >= goal ? goal : goal - 1;
        });
        CHECK(best.value == Approx(solve_matrix_game(payoffs).value).margin(1e-6));
        CHECK(guarantee(payoffs, best.chances) == Approx(best.value).margin(1e-6));
        cells_asked += asked.size();
        all_cells += payoffs.size() * payoffs[0].size();
    }
    if (error == 0) CHECK(cells_asked < all_cells * 3 / 4);
}
