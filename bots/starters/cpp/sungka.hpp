/// The rules of one round of sungka.
#pragma once

#include <algorithm>
#include <array>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

constexpr int south = 0;
constexpr int north = 1;
constexpr int burnt = -1;

/// The settings that change how a move is played.
struct Rules {
    std::string relay = "own";
    std::string capture = "none";
    std::string ending = "solo";

    Rules() = default;

    /// Reads what the arena sends: "holes=7,shells=7,opening=simultaneous,relay=own,...".
    explicit Rules(const std::string& text) {
        std::istringstream settings(text);
        for (std::string key, value;
             getline(settings, key, '=') && getline(settings, value, ',');) {
            if (key == "relay") relay = value;
            if (key == "capture") capture = value;
            if (key == "ending") ending = value;
        }
    }
};

enum class Phase { open, play, solo, over };

/// `play` and `race` return a new position, and leave this one as it is.
class Position {
public:
    const Rules* rules;
    int holes = 0;  // on each side

    /// In sowing order: South's holes and store, then North's holes and store.
    std::array<int, 32> cells{};

    int mover = south;
    int starter = south;  // the player who drops first in the opening race
    Phase phase = Phase::play;
    int round = 1;
    int lead = 0;  // South's, from the earlier rounds of a series

    /// Reads "7,7,7,7,7,7,7/0/7,7,7,7,7,7,7/0 s open 1 0". Keeps a pointer to `game_rules`.
    Position(const Rules& game_rules, const std::string& fen) : rules(&game_rules) {
        std::string board, side, stage;
        std::istringstream(fen) >> board >> side >> stage >> round >> lead;
        std::replace(board.begin(), board.end(), '/', ',');
        std::istringstream numbers(board);
        int count = 0;
        for (std::string number; getline(numbers, number, ',');) {
            cells.at(count++) = number == "x" ? burnt : std::stoi(number);
        }
        holes = count / 2 - 1;
        mover = side == "n" ? north : south;
        starter = round % 2 == 1 ? south : north;
        if (stage == "open") phase = Phase::open;
        if (stage == "solo") phase = Phase::solo;
    }

    /// The position in the form that the constructor reads.
    std::string fen() const {
        std::ostringstream text;
        for (const int player : {south, north}) {
            for (int hole = 1; hole <= holes; ++hole) {
                const int shells = cells[cell(player, hole)];
                text << (shells == burnt ? "x" : std::to_string(shells));
                text << (hole < holes ? ',' : '/');
            }
            text << cells[store_cell(player)] << (player == south ? '/' : ' ');
        }
        const std::array<const char*, 4> phases{"open", "play", "solo", "over"};
        text << (phase == Phase::over ? '-' : "sn"[mover]) << ' ';
        text << phases.at(static_cast<int>(phase)) << ' ' << round << ' ' << lead;
        return text.str();
    }

    /// The index of a hole in `cells`. Holes are numbered from 1, towards their owner's store.
    int cell(int player, int hole) const { return player * (holes + 1) + hole - 1; }
    int store_cell(int player) const { return cell(player, holes + 1); }
    int margin(int player) const {
        return cells[store_cell(player)] - cells[store_cell(1 - player)];
    }

    std::vector<int> legal_moves(int player) const {
        std::vector<int> moves;
        for (int hole = 1; hole <= holes; ++hole) {
            if (cells[cell(player, hole)] > 0) moves.push_back(hole);
        }
        return moves;
    }

    /// Plays a move. After an extra turn or a pass by the opponent, the mover is unchanged.
    [[nodiscard]] Position play(int move) const {
        Position after = *this;
        Hand hand = after.lift(mover, move);
        while (hand.shells > 0) after.drop(hand);
        if (!in_store(hand)) after.mover = 1 - mover;
        after.settle();
        return after;
    }

    /// Plays phase `open`: both players pick up shells, then take turns to drop one each.
    [[nodiscard]] Position race(int movers_choice, int others_choice) const {
        Position after = *this;
        after.phase = Phase::play;
        Hand first = after.lift(mover, movers_choice);
        Hand second = after.lift(1 - mover, others_choice);
        if (mover != starter) std::swap(first, second);
        while (first.shells > 0 || second.shells > 0) {
            if (first.shells > 0) after.drop(first);
            if (second.shells > 0) after.drop(second);
        }
        // Who moves next: the only player who ended in their store, or else the one who finished
        // first, or else the starter.
        const bool second_is_due =
            in_store(first) != in_store(second) ? in_store(second) : second.drops < first.drops;
        after.mover = second_is_due ? second.player : first.player;
        after.settle();
        return after;
    }

private:
    struct Hand {
        int player;
        int cell;  // the cell that the hand visited last
        int shells;
        int drops;
    };

    bool in_store(const Hand& hand) const { return hand.cell == store_cell(hand.player); }
    int take(int from) { return cells[from] == burnt ? 0 : std::exchange(cells[from], 0); }

    Hand lift(int player, int hole) {
        return {player, cell(player, hole), take(cell(player, hole)), 0};
    }

    void drop(Hand& hand) {
        const int others_store = store_cell(1 - hand.player);
        do {
            hand.cell = (hand.cell + 1) % (2 * holes + 2);
        } while (hand.cell == others_store || cells[hand.cell] == burnt);
        --hand.shells;
        ++hand.drops;
        const bool own = hand.cell / (holes + 1) == hand.player;
        if (phase == Phase::solo && !own) {  // this shell goes to the opponent's store
            ++cells[others_store];
            return;
        }
        ++cells[hand.cell];
        if (hand.shells > 0 || in_store(hand)) return;
        if (cells[hand.cell] > 1) {
            if (own || rules->relay == "any") hand.shells = take(hand.cell);
        } else if (own && rules->capture != "none") {
            const int facing = 2 * holes - hand.cell;
            if (rules->capture == "both-if-occupied" && cells[facing] <= 0) return;
            cells[store_cell(hand.player)] += take(facing);
            if (rules->capture != "opposite") cells[store_cell(hand.player)] += take(hand.cell);
        }
    }

    /// Passes, or ends the round, if the mover has no shells.
    void settle() {
        if (!legal_moves(mover).empty()) return;
        mover = 1 - mover;
        if (rules->ending == "sweep") {
            for (const int hole : legal_moves(mover)) {
                cells[store_cell(mover)] += take(cell(mover, hole));
            }
        }
        if (legal_moves(mover).empty()) {
            phase = Phase::over;
        } else if (rules->ending == "solo") {
            phase = Phase::solo;
        }
    }
};
