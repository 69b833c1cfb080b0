#include "engine/matrix_game.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <numeric>

namespace sungka {
namespace {

constexpr double tolerance = 1e-11;

/// The simplex method. It maximises the sum of y, subject to payoffs * y <= 1 and y >= 0. `shift`
/// is added to make every payoff positive. The game's value is 1 / sum, and the dual values
/// ("prices") of the rows give the row player's strategy.
class Simplex {
public:
    Simplex(const Payoffs& payoffs, double shift)
        : rows_(static_cast<int>(payoffs.size())),
          columns_(static_cast<int>(payoffs[0].size())),
          table_(rows_ + 1, std::vector<double>(columns_ + rows_ + 1)),
          basis_(rows_) {
        for (int row = 0; row < rows_; ++row) {
            for (int column = 0; column < columns_; ++column) {
                table_[row][column] = payoffs[row][column] + shift;
                assert(table_[row][column] > 0);
            }
            basis_[row] = columns_ + row;
            table_[row][basis_[row]] = table_[row].back() = 1;
        }
        std::fill_n(table_.back().begin(), columns_, -1);
    }

    /// Pivots by Bland's rule (always the lowest index), which cannot cycle when payoffs are tied.
    std::vector<double> row_prices() {
        const std::vector<double>& costs = table_.back();
        while (true) {
            const auto entering =
                std::ranges::find_if(costs, [](double cost) { return cost < -tolerance; });
            if (entering == costs.end()) return {costs.begin() + columns_, costs.end() - 1};
            const int column = static_cast<int>(entering - costs.begin());
            pivot(tightest_row(column), column);
        }
    }

private:
    int tightest_row(int column) const {
        const auto ratio = [&](int row) { return table_[row].back() / table_[row][column]; };
        int best = -1;
        for (int row = 0; row < rows_; ++row) {
            if (table_[row][column] <= tolerance) continue;
            const double slack = best < 0 ? 1 : ratio(best) - ratio(row);
            if (slack > tolerance || (slack > -tolerance && basis_[row] < basis_[best])) best = row;
        }
        return best;
    }

    void pivot(int row, int column) {
        const double divisor = table_[row][column];
        for (double& cell : table_[row]) cell /= divisor;
        for (int other = 0; other <= rows_; ++other) {
            if (other == row) continue;
            const double factor = table_[other][column];
            for (std::size_t index = 0; index < table_[row].size(); ++index) {
                table_[other][index] -= factor * table_[row][index];
            }
        }
        basis_[row] = column;
    }

    int rows_;
    int columns_;
    std::vector<std::vector<double>> table_;
    std::vector<int> basis_;
};

}  // namespace

int MixedStrategy::draw(Random& random) const {
    double left = random.fraction();
    int drawn = 0;
    for (int index = 0; index < std::ssize(chances) && left >= 0; ++index) {
        if (chances[index] > 0) drawn = index;
        left -= chances[index];
    }
    return drawn;
}

MixedStrategy solve_matrix_game(const Payoffs& payoffs) {
    double least = payoffs[0][0];
    for (const auto& row : payoffs) least = std::min(least, std::ranges::min(row));
    const double shift = 1 - least;

    std::vector<double> prices = Simplex(payoffs, shift).row_prices();
    const double sum = std::accumulate(prices.begin(), prices.end(), 0.0);
    for (double& price : prices) price = price > tolerance ? price / sum : 0;
    return {1 / sum - shift, prices};
}

std::vector<std::vector<Position>> races_from(const Position& position) {
    assert(position.phase() == Phase::open);
    std::vector<std::vector<Position>> races;
    for (const Move choice : position.legal_moves()) {
        std::vector<Position>& row = races.emplace_back();
        for (const Move reply : position.shown_to(opponent(position.mover())).legal_moves()) {
            row.emplace_back(position).race(choice, reply);
        }
    }
    return races;
}

MixedStrategy by_hole(const Position& position, const MixedStrategy& by_row) {
    const MoveList choices = position.legal_moves();
    assert(std::ssize(by_row.chances) == choices.size());
    MixedStrategy strategy{by_row.value, std::vector<double>(position.rules().holes)};
    for (int row = 0; row < choices.size(); ++row) {
        strategy.chances[choices[row] - 1] = by_row.chances[row];
    }
    return strategy;
}

ChoiceValue judge_choice(const Position& position, const Payoffs& payoffs, Move choice) {
    // Round away the simplex method's error, so that a best choice loses 0 and not 1e-15.
    const auto rounded = [](double margin) { return std::round(margin * 1e6) / 1e6 + 0.0; };
    Payoffs opponents(payoffs[0].size());
    for (const auto& row : payoffs) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            opponents[column].push_back(-row[column]);
        }
    }
    const MixedStrategy own = solve_matrix_game(payoffs);
    const std::vector<double> replies = solve_matrix_game(opponents).chances;
    const MoveList choices = position.legal_moves();
    ChoiceValue judged{.value = rounded(own.value)};
    for (int row = 0; row < choices.size(); ++row) {
        const double expected =
            std::inner_product(replies.begin(), replies.end(), payoffs[row].begin(), 0.0);
        const double loss = std::max(0.0, rounded(own.value - expected));
        if (choices[row] == choice) judged.loss = loss;
        if (loss == 0) judged.best.push_back(choices[row]);
    }
    const auto likeliest = std::ranges::max_element(own.chances) - own.chances.begin();
    const Move first = judged.loss == 0 ? choice : choices[static_cast<int>(likeliest)];
    std::erase(judged.best, first);
    judged.best.insert(judged.best.begin(), first);
    return judged;
}

}  // namespace sungka
