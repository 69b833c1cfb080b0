#include "arena/report/board.hpp"

#include <fmt/core.h>

namespace sungka::arena {
namespace {

class BoardDrawing {
public:
    BoardDrawing(const Position& position, const BoardStyle& style)
        : position_(position), style_(style) {}

    std::string text() const {
        const Side above = opponent(style_.below);
        const std::string between(5 * position_.rules().holes + 2, ' ');
        return numbers(above) + holes(above) + store(above) + between + store(style_.below) + '\n' +
               holes(style_.below) + numbers(style_.below);
    }

private:
    /// Left to right, `cell` of each of the side's holes.
    template <class Cell>
    std::string row(Side side, Cell cell) const {
        const int count = position_.rules().holes;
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
            if (position_.burnt(side, hole)) return std::string(" xx  ");
            const int count = position_.hole(side, hole);
            const std::string digits = count == 0 ? "" : std::to_string(count);
            return in_colour(side, fmt::format("{:<5}", fmt::format("({:>2})", digits)));
        };
        return row(side, shells) + '\n';
    }

    std::string store(Side side) const {
        return in_colour(side, fmt::format("[{:>3}]", position_.store(side)));
    }

    std::string in_colour(Side side, std::string_view text) const {
        if (!style_.colour) return std::string(text);
        return fmt::format("\x1b[1;{}m{}\x1b[0m", side == Side::south ? 33 : 36, text);
    }

    const Position& position_;
    BoardStyle style_;
};

}  // namespace

std::string_view title_of(Side side) {
    return side == Side::south ? "South" : "North";
}

std::string draw_board(const Position& position, const BoardStyle& style) {
    return BoardDrawing(position, style).text();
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
