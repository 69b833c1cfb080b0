/// Reads and writes the position notation.
#include <algorithm>

#include <sungka/error.hpp>
#include <sungka/position.hpp>

#include "engine/sower.hpp"
#include "engine/text.hpp"

namespace sungka {
namespace {

constexpr std::size_t longest_fen = 1024;
constexpr std::string_view movers[] = {"s", "n", "-"};
constexpr std::string_view phases[] = {"open", "play", "solo", "over"};

void require(bool holds, const char* cause) {
    if (!holds) throw InputError(cause);
}

std::string name_of(Side side) {
    return side == Side::south ? "South" : "North";
}

/// Removes and returns the text up to the next `separator`.
std::string_view take_part(std::string_view& text, char separator) {
    std::size_t end = 0;
    while (end < text.size() && text[end] != separator) ++end;
    const std::string_view part = text.substr(0, end);
    text.remove_prefix(std::min(end + 1, text.size()));
    return part;
}

}  // namespace

class NotationReader {
public:
    explicit NotationReader(const Rules& rules) : position_(rules), rules_(rules) {}

    Position read(std::string_view fen) {
        require(fen.size() <= longest_fen, "the position is longer than 1024 bytes");
        Words fields(fen);
        read_board(fields.next());
        const std::string_view mover = fields.next();
        require(!mover.empty(), "the mover (s or n) is missing after the board");
        const int mover_index = choice_index("the mover", mover, movers);
        position_.mover_ = mover_index == 1 ? Side::north : Side::south;

        const auto field_or = [&](std::string_view fallback) {
            const std::string_view field = fields.next();
            return field.empty() ? fallback : field;
        };
        position_.phase_ = static_cast<Phase>(choice_index("the phase", field_or("play"), phases));
        position_.round_ = whole_number("the round", field_or("1"), 1, rules_.rounds);
        read_lead(field_or("0"));
        if (!fields.rest().empty()) {
            throw InputError("unexpected " + quote(fields.rest()) + " after the lead");
        }

        require((mover == "-") == position_.over(),
                "the mover is - in phase over, and s or n in every other phase");
        check_burnt_holes();
        check_phase();
        Sower(position_).settle();
        return position_;
    }

private:
    void read_board(std::string_view board) {
        require(std::ranges::count(board, '/') == 3,
                "the board needs four parts: South's holes/store/North's holes/store");
        int total = 0;
        for (const Side side : {Side::south, Side::north}) {
            total += read_row(side, take_part(board, '/'));
            total += read_cell(position_.store_cell(side), "a store", take_part(board, '/'));
        }
        if (total != rules_.total_shells()) {
            throw InputError("the board has " + std::to_string(total) +
                             " shells, and the rules need " +
                             std::to_string(rules_.total_shells()));
        }
    }

    int read_row(Side side, std::string_view row) {
        const auto holes = std::ranges::count(row, ',') + 1;
        if (holes != rules_.holes) {
            throw InputError(name_of(side) + " has " + std::to_string(holes) +
                             " holes, and the rules need " + std::to_string(rules_.holes));
        }
        int shells = 0;
        for (int number = 1; number <= rules_.holes; ++number) {
            const int cell = position_.hole_cell(side, number);
            const std::string_view text = take_part(row, ',');
            const bool burnt = text == "x" || text == "X";
            position_.burnt_ = (position_.burnt_ & ~(1U << cell)) | (burnt ? 1U << cell : 0U);
            shells += read_cell(cell, "a hole", burnt ? "0" : text);
        }
        return shells;
    }

    int read_cell(int cell, std::string_view what, std::string_view text) {
        return position_.cells_[cell] = whole_number(what, text, 0, max_total_shells);
    }

    void read_lead(std::string_view text) {
        const int finished = position_.round() - (position_.over() ? 0 : 1);
        const int most =
            rules_.series == Series::surplus ? finished * rules_.total_shells() / 2 : 0;
        const auto lead = to_number<long long>(text);
        if (lead && most == 0 && *lead != 0) {
            throw InputError("the lead must be 0 until a round of series=surplus is finished");
        }
        position_.lead_ = static_cast<std::int16_t>(whole_number("the lead", text, -most, most));
    }

    void check_burnt_holes() const {
        if (position_.burnt_ == 0) return;
        require(rules_.series == Series::burn, "a burnt hole needs series=burn");
        require(position_.round() > 1, "no hole is burnt in round 1");
        const std::uint32_t row = (1U << rules_.holes) - 1;
        for (const Side side : {Side::south, Side::north}) {
            if ((position_.burnt_ >> position_.hole_cell(side, 1) & row) == row) {
                throw InputError(name_of(side) + "'s whole row is burnt");
            }
        }
    }

    void check_phase() const {
        const int empty_rows =
            position_.row_is_empty(Side::south) + position_.row_is_empty(Side::north);
        switch (position_.phase()) {
            case Phase::open:
                require(rules_.opening == Opening::simultaneous,
                        "phase open needs opening=simultaneous");
                require(empty_rows == 0, "phase open needs shells in both rows");
                break;
            case Phase::solo:
                require(rules_.ending == Ending::solo, "phase solo needs ending=solo");
                require(empty_rows > 0, "phase solo needs an empty row");
                break;
            case Phase::over:
                require(empty_rows == 2, "phase over needs two empty rows");
                require(position_.round_is_final(),
                        "the phase cannot be over: another round must be played");
                break;
            case Phase::play: break;
        }
    }

    Position position_;
    Rules rules_;
};

Position Position::parse(const Rules& rules, std::string_view fen) {
    return NotationReader(rules).read(fen);
}

void Position::append_fen(std::string& text) const {
    char buffer[4 * std::tuple_size_v<decltype(cells_)> + 24];
    char* end = buffer;
    const auto put_number = [&](int number) { end = std::to_chars(end, end + 6, number).ptr; };
    const auto put_word = [&](std::string_view word) {
        end += word.copy(end, word.size());
        *end++ = ' ';
    };
    for (const Side side : {Side::south, Side::north}) {
        for (int number = 1; number <= rules_.holes; ++number) {
            if (burnt(side, number)) {
                *end++ = 'x';
            } else {
                put_number(hole(side, number));
            }
            *end++ = number < rules_.holes ? ',' : '/';
        }
        put_number(store(side));
        *end++ = side == Side::south ? '/' : ' ';
    }
    put_word(movers[over() ? 2 : index_of(mover_)]);
    put_word(phases[static_cast<int>(phase_)]);
    put_number(round_);
    *end++ = ' ';
    put_number(lead_);
    text.append(buffer, end - buffer);
}

std::string Position::fen() const {
    std::string text;
    append_fen(text);
    return text;
}

}  // namespace sungka
