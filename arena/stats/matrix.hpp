/// The dense linear algebra of the rating fit. Only matrix.cpp includes Eigen.
#pragma once

#include <cstddef>
#include <vector>

namespace sungka::arena {

class SquareMatrix {
public:
    explicit SquareMatrix(int size = 0)
        : size_(size), cells_(static_cast<std::size_t>(size) * size) {}

    int size() const { return size_; }
    double& operator()(int row, int column) { return cells_[index(row, column)]; }
    double operator()(int row, int column) const { return cells_[index(row, column)]; }
    double* data() { return cells_.data(); }
    const double* data() const { return cells_.data(); }

private:
    std::size_t index(int row, int column) const {
        return static_cast<std::size_t>(row) * size_ + column;
    }

    int size_;
    std::vector<double> cells_;
};

/// All three need symmetric matrices. `solve` and `inverse` need positive definite ones.
std::vector<double> solve(SquareMatrix matrix, std::vector<double> right_side);
SquareMatrix inverse(SquareMatrix matrix);
SquareMatrix sandwich(const SquareMatrix& outer, const SquareMatrix& inner);

}  // namespace sungka::arena
