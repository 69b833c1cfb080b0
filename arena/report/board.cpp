#include "arena/report/board.hpp"

#include <fmt/core.h>

#include "arena/report/board_cells.hpp"

namespace sungka::arena {
namespace {

class BoardDrawing {
public:
    BoardDrawing(const BoardCells& board, const BoardStyle& style) : board_(board), style_(style) {}

    std::string text() const {
        const Side above = opponent(style_.below);
        const std::string between(5 * board_.holes() + 2, ' ');
        return numbers(above) + holes(above) + store(above) + between + store(style_.below) + '\n' +
               holes(style_.below) + numbers(style_.below);
    }

private:
    /// Left to right, `cell` of each of the side's holes.
    template <class Cell>
    std::string row(Side side, Cell cell) const {
        const int count = board_.holes();
        std::string cells(6, ' ');
        for (int column = 1; column <= count; ++column) {
            cells += cell(side == style_.below ? column : count + 1 - column);
        }
        return cells;
    }

    std::string numbers(Side side) const {
        const auto number = [](int hole) { return fmt::format("{:>3}  ", hole); };
        return fmt::format("{} {}\n", row(side, number), in_colour(side, title_of(side)));
    }

    std::string holes(Side side) const {
        const auto shells = [&](int hole) {
            const std::optional<int> count = board_.hole(side, hole);
            if (!count) return std::string(" xx  ");
            const std::string digits = *count == 0 ? "" : std::to_string(*count);
            return in_colour(side, fmt::format("{:<5}", fmt::format("({:>2})", digits)));
        };
        return row(side, shells) + '\n';
    }

    std::string store(Side side) const {
        return in_colour(side, fmt::format("[{:>3}]", board_.store(side)));
    }

    std::string in_colour(Side side, std::string_view text) const {
        if (!style_.colour) return std::string(text);
        return fmt::format("\x1b[1;{}m{}\x1b[0m", side == Side::south ? 33 : 36, text);
    }

    const BoardCells& board_;
    BoardStyle style_;
};

}  // namespace

std::string_view title_of(Side side) {
    return side == Side::south ? "South" : "North";
}

BoardCells cells_of(const Position& position) {
    BoardCells board;
    for (const Side side : {Side::south, Side::north}) {
        for (int hole = 1; hole <= position.rules().holes; ++hole) {
            auto& shells = board.rows[index_of(side)].emplace_back();
            if (!position.burnt(side, hole)) shells = position.hole(side, hole);
        }
        board.stores[index_of(side)] = position.store(side);
    }
    return board;
}

std::string draw_board(const BoardCells& board, const BoardStyle& style) {
    return BoardDrawing(board, style).text();
}

std::string draw_board(const Position& position, const BoardStyle& style) {
    return draw_board(cells_of(position), style);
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
