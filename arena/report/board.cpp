#include "arena/report/board.hpp"

#include <fmt/core.h>

namespace sungka::arena {
namespace {

/// Left to right, `cell` of each of the side's holes.
template <class Cell>
std::string row_of(const Position& position, Side side, Cell cell) {
    const int holes = position.rules().holes;
    std::string row;
    for (int column = 1; column <= holes; ++column) {
        row += cell(side == Side::south ? column : holes + 1 - column);
    }
    return row;
}

std::string numbers_of(const Position& position, Side side) {
    const auto number = [](int hole) { return fmt::format("{:>4} ", hole); };
    return fmt::format("      {}  {}\n", row_of(position, side, number), title_of(side));
}

std::string holes_of(const Position& position, Side side) {
    const auto shells = [&](int hole) {
        return position.burnt(side, hole) ? std::string(" xxx ")
                                          : fmt::format("({:>3})", position.hole(side, hole));
    };
    return "      " + row_of(position, side, shells) + '\n';
}

}  // namespace

std::string_view title_of(Side side) {
    return side == Side::south ? "South" : "North";
}

std::string draw_board(const Position& position) {
    const std::string stores =
        fmt::format("[{:>3}] {:{}} [{:>3}]\n", position.store(Side::north), "",
                    5 * position.rules().holes, position.store(Side::south));
    return numbers_of(position, Side::north) + holes_of(position, Side::north) + stores +
           holes_of(position, Side::south) + numbers_of(position, Side::south);
}

std::string describe_state(const Position& position) {
    if (position.over()) {
        const int margin = position.margin();
        if (margin == 0) return "The game is drawn.";
        return fmt::format("{} wins by {}.", title_of(margin > 0 ? Side::south : Side::north),
                           std::abs(margin));
    }
    std::string text;
    if (position.rules().rounds > 1) {
        text += fmt::format("Round {} of {}. ", position.round(), position.rules().rounds);
    }
    if (position.lead() != 0) text += fmt::format("South's lead is {:+}. ", position.lead());
    text += title_of(position.mover());
    if (position.phase() == Phase::open) return text + " is to choose an opening hole, unseen.";
    return text +
           (position.phase() == Phase::solo ? " is to move, and plays on alone." : " is to move.");
}

}  // namespace sungka::arena
