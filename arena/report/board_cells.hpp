/// A board as plain numbers. Unlike a Position it may break the rules, as a faulty bot's does.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "arena/report/board.hpp"

namespace sungka::arena {

struct BoardCells {
    /// South's holes and North's, equally many, from hole 1. A burnt hole has no value.
    std::array<std::vector<std::optional<int>>, 2> rows;
    std::array<int, 2> stores{};

    int holes() const { return static_cast<int>(rows[0].size()); }
    std::optional<int> hole(Side side, int number) const {
        return rows[index_of(side)][number - 1];
    }
    int store(Side side) const { return stores[index_of(side)]; }

    bool operator==(const BoardCells&) const = default;
};

BoardCells cells_of(const Position& position);

std::string draw_board(const BoardCells& board, const BoardStyle& style = {});

}  // namespace sungka::arena
