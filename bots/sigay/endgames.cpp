#include "bots/sigay/endgames.hpp"

#include <algorithm>
#include <cassert>
#include <cstdlib>

#include <sungka/error.hpp>

#include "bots/sigay/round_rules.hpp"
#include "engine/text.hpp"

namespace sungka::sigay {
namespace {

constexpr std::string_view file_kind = "sigay-endgames-1";
constexpr char unknown = static_cast<char>(-128);

/// Counts the ways to put at most `shells` shells in `holes` holes.
std::uint64_t count_boards(int holes, int shells) {
    std::uint64_t count = 1;
    for (int step = 1; step <= shells; ++step) count = count * (holes + step) / step;
    return count;
}

/// The settings that a table depends on, as in "holes=7,relay=own,capture=none,ending=solo".
std::string name_of(const Rules& rules) {
    const std::string form = rules.full_form();
    const auto settings = split(form, ',');
    std::string name(settings[0]);
    for (const int index : {3, 4, 5}) (name += ',') += settings[index];
    return name;
}

}  // namespace

/// Fills a table by minimax with memoization. The recursion ends because no position can repeat.
template <int Width>
class Endgames::Builder {
public:
    explicit Builder(Endgames& table)
        : table_(table), sower_(Position(with_enough_shells(table))) {}

    void solve_all(int shells) { enumerate(Board<Width>{}, 2 * table_.rules_.holes - 1, shells); }

private:
    /// Rules with enough shells that the sower can play every board of the table.
    static Rules with_enough_shells(const Endgames& table) {
        Rules rules = table.rules_;
        rules.shells = table.shells_ / (2 * rules.holes) + 1;
        return rules;
    }

    /// Solves every board with `shells` shells in holes 0 to `last`, in index order.
    void enumerate(Board<Width> board, int last, int shells) {
        const int holes = table_.rules_.holes;
        const int lane = last < holes ? last : Width / 2 + last - holes;
        if (last == 0 || shells == 0) {
            board.holes[lane] = shells;
            return solve_slot(board);
        }
        for (int here = shells; here >= 0; --here) {
            board.holes[lane] = here;
            enumerate(board, last - 1, shells - here);
        }
    }

    /// If the mover has no shells, the entry holds a solo board: see `index_of`.
    void solve_slot(Board<Width> board) {
        if (board.moves() == 0) {
            if (table_.rules_.ending != Ending::solo) return;
            board.holes.swap_halves_if(true);
            board.flags = Board<Width>::solo_flag;
        }
        solve(board);
    }

    int solve(const Board<Width>& board) {
        std::uint32_t moves = board.moves();
        if (moves == 0) return 0;
        char& value = table_.bytes_[table_.index_of(board)];
        if (value != unknown) return static_cast<std::int8_t>(value);
        int best = -most_shells;
        while (moves != 0) {
            const Step<Width> step = sower_.play(board, take_move(moves));
            const int rest = solve(step.board);
            best = std::max(best, step.gain + (step.again ? rest : -rest));
        }
        value = static_cast<char>(best);
        return best;
    }

    Endgames& table_;
    FastSower<Width> sower_;
};

Endgames::Endgames(const Rules& rules, int shells)
    : rules_(round_rules(rules)), shells_(shells), ranks_(2 * rules.holes) {
    assert(shells >= 0 && shells <= most_shells);
    for (int hole = 0; hole < 2 * rules.holes; ++hole) {
        for (int so_far = 1; so_far <= shells; ++so_far) {
            ranks_[hole][so_far] = count_boards(hole + 1, so_far - 1);
        }
    }
}

int Endgames::shells_within(const Rules& rules, std::uint64_t boards) {
    int shells = 0;
    while (shells < std::min(most_shells, rules.total_shells()) &&
           count_boards(2 * rules.holes, shells + 1) <= boards) {
        ++shells;
    }
    return shells;
}

Endgames Endgames::build(const Rules& rules, int shells, const Progress& progress) {
    Endgames table(rules, shells);
    table.bytes_.assign(count_boards(2 * rules.holes, shells), unknown);
    table.bytes_[0] = 0;
    with_board_width(rules, [&](auto width) {
        Builder<width()> builder(table);
        for (int count = 1; count <= shells; ++count) {
            builder.solve_all(count);
            if (progress) progress(count, count_boards(2 * rules.holes, count));
        }
    });
    return table;
}

Endgames Endgames::load(const Rules& rules, const std::filesystem::path& file) {
    try {
        std::string bytes = read_file(file, most_boards);
        const FileContents contents = parse_checksummed(file_kind, bytes);
        if (contents.label != name_of(rules)) {
            throw InputError("it was built for " + quote(contents.label));
        }
        Rules any_shells = rules;
        any_shells.shells = most_shells;
        Endgames table(rules, shells_within(any_shells, contents.bytes.size()));
        if (contents.bytes.size() != count_boards(2 * rules.holes, table.shells_)) {
            throw InputError("it has the wrong size");
        }
        table.first_value_ = bytes.size() - contents.bytes.size();
        table.bytes_ = std::move(bytes);
        return table;
    } catch (const InputError& error) {
        throw InputError("cannot use the endgame table " + file.string() + ": " + error.what());
    }
}

void Endgames::save(const AtomicFile& file) const {
    const std::string_view values = std::string_view(bytes_).substr(first_value_);
    file.write(checksummed_header(file_kind, {name_of(rules_), values}), values);
}

std::filesystem::path Endgames::file_in(const std::filesystem::path& folder, const Rules& rules) {
    return folder / (name_of(rules) + ".endgames");
}

std::filesystem::path tables_folder(const std::string& setting) {
    if (setting != "cache") return setting == "none" ? "" : setting;
    const auto variable = [](const char* name) {
        const char* const value = std::getenv(name);
        return std::filesystem::path(value != nullptr ? value : "");
    };
    if (const auto cache = variable("XDG_CACHE_HOME"); cache.is_absolute()) return cache / "sungka";
    const auto home = variable("HOME");
    return home.empty() ? home : home / ".cache" / "sungka";
}

}  // namespace sungka::sigay
