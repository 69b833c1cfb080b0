#include "arena/stats/matrix.hpp"

#include <Eigen/Cholesky>

namespace sungka::arena {
namespace {

using View = Eigen::Map<Eigen::MatrixXd>;

View view(SquareMatrix& matrix) {
    return {matrix.data(), matrix.size(), matrix.size()};
}

Eigen::Map<const Eigen::MatrixXd> view(const SquareMatrix& matrix) {
    return {matrix.data(), matrix.size(), matrix.size()};
}

/// Overwrites the data behind both views.
void solve_in_place(View matrix, const View& columns) {
    if (matrix.size() == 0) return;
    // Rounding must not take a pivot to 0 where some players are barely tied to the rest.
    matrix.diagonal() *= 1 + 1e-12;
    Eigen::LLT<Eigen::Ref<Eigen::MatrixXd>>(matrix).solveInPlace(columns);
}

}  // namespace

std::vector<double> solve(SquareMatrix matrix, std::vector<double> right_side) {
    solve_in_place(view(matrix), View(right_side.data(), matrix.size(), 1));
    return right_side;
}

SquareMatrix inverse(SquareMatrix matrix) {
    SquareMatrix result(matrix.size());
    view(result).setIdentity();
    solve_in_place(view(matrix), view(result));
    return result;
}

SquareMatrix sandwich(const SquareMatrix& outer, const SquareMatrix& inner) {
    SquareMatrix result(outer.size());
    view(result).noalias() = view(outer) * view(inner) * view(outer);
    return result;
}

}  // namespace sungka::arena
