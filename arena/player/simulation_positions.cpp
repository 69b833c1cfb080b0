#include "arena/player/simulation_positions.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <sungka/random.hpp>

#include "arena/report/board_cells.hpp"

namespace sungka::arena {
namespace {

constexpr int scattered_positions = 1500;

class PositionMaker {
public:
    explicit PositionMaker(const Rules& rules) : rules_(rules) {}

    Position scattered() {
        const Side mover = any_side();
        const int round =
            random_.pick(std::array{1, int{rules_.rounds}, from_one_to(rules_.rounds)});
        BoardCells board = empty_board();
        if (rules_.series == Series::burn && round > 1 && one_in(2)) {
            // As in a game, one player is short of shells, and loses the lowest holes.
            auto& row = board.rows[index_of(any_side())];
            std::fill_n(row.begin(), from_one_to(rules_.holes - 1), std::nullopt);
        }
        const int total = rules_.total_shells();
        const int limit = random_.pick(std::array{2, 4, 4, 8, 8, 16, 4 * rules_.holes, total});
        const int in_play = from_one_to(std::min(limit, total));
        const int pile = one_in(4) ? from_one_to(std::min(in_play, 4 * rules_.holes + 4)) : 1;
        const bool alone = one_in(5);
        add_shells(board, mover, pile);
        for (int shell = pile; shell < in_play; ++shell) {
            add_shells(board, alone ? mover : any_side(), 1);
        }
        fill_stores(board, total - in_play);
        const bool solo = alone && rules_.ending == sungka::Ending::solo && !one_in(3);
        return position_of(board, mover, solo ? "solo" : "play", round);
    }

    /// The start of a later round, for which `side` can fill `holes` holes. The engine sets it up
    /// from the end of the round before.
    Position start_of(int round, Side side, int holes) {
        BoardCells board = empty_board();
        const int shells = holes * rules_.shells + random_.below(rules_.shells);
        board.stores[index_of(side)] = shells;
        board.stores[index_of(opponent(side))] = rules_.total_shells() - shells;
        const Position start = position_of(board, Side::south, "play", round - 1);
        return start.shown_to(any_side());
    }

private:
    bool one_in(int count) { return random_.below(count) == 0; }
    int from_one_to(int most) { return 1 + random_.below(most); }
    Side any_side() { return one_in(2) ? Side::south : Side::north; }

    BoardCells empty_board() const {
        const std::vector<std::optional<int>> row(rules_.holes, 0);
        return {{row, row}};
    }

    void add_shells(BoardCells& board, Side side, int shells) {
        auto& row = board.rows[index_of(side)];
        const auto burnt = static_cast<int>(std::ranges::count(row, std::optional<int>()));
        *row[burnt + random_.below(rules_.holes - burnt)] += shells;
    }

    /// Some stores come near to filling just one hole, where a series ends or goes on.
    void fill_stores(BoardCells& board, int shells) {
        int share = shells / 2;
        if (one_in(2)) {
            share = one_in(2) ? random_.below(shells + 1) : rules_.shells - random_.below(3);
        }
        const int side = index_of(any_side());
        board.stores[side] = std::clamp(share, 0, shells);
        board.stores[1 - side] = shells - board.stores[side];
    }

    Position position_of(const BoardCells& board, Side mover, std::string_view phase, int round) {
        std::string cells;
        for (const Side side : {Side::south, Side::north}) {
            for (const std::optional<int>& shells : board.rows[index_of(side)]) {
                cells += (shells ? std::to_string(*shells) : "x") + ',';
            }
            cells.back() = '/';
            cells += std::to_string(board.store(side)) + '/';
        }
        cells.pop_back();
        const int most_lead =
            rules_.series == Series::surplus ? (round - 1) * rules_.total_shells() / 2 : 0;
        const int lead = random_.below(2 * most_lead + 1) - most_lead;
        return Position::parse(rules_, fmt::format("{} {} {} {} {}", cells, "sn"[index_of(mover)],
                                                   phase, round, lead));
    }

    Rules rules_;
    Random random_{1};
};

}  // namespace

std::vector<Position> made_up_positions(const Rules& rules) {
    PositionMaker maker(rules);
    std::vector<Position> positions;
    positions.reserve(scattered_positions);
    for (int count = 0; count < scattered_positions; ++count)
        positions.push_back(maker.scattered());

    if (rules.opening != Opening::simultaneous) return positions;

    for (const Side side : {Side::south, Side::north}) {
        positions.push_back(Position(rules).shown_to(side));
        // Rounds 2 and 3 have different starters.
        for (int round = 2; round <= std::min<int>(3, rules.rounds); ++round) {
            for (int holes = 1; holes <= rules.holes; ++holes) {
                positions.push_back(maker.start_of(round, side, holes));
            }
        }
    }
    return positions;
}

}  // namespace sungka::arena
