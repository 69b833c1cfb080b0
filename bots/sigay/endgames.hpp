/// The endgame table: the exact value of every board with few shells in play and no burnt hole.
#pragma once

#include <array>
#include <cassert>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "bots/sigay/checksummed_file.hpp"
#include "engine/fast_sower.hpp"

namespace sungka::sigay {

class Endgames {
public:
    /// Each board takes one byte, so this is also the size of the largest table.
    static constexpr std::uint64_t most_boards = std::uint64_t{1} << 32;

    /// A table of this size takes a few hundredths of a second to build.
    static constexpr std::uint64_t boards_at_start_up = 330'000;

    /// Called after each number of shells is finished, with the number of boards solved so far.
    using Progress = std::function<void(int shells, std::uint64_t boards)>;

    /// The most shells that a table of at most `boards` boards can cover.
    static int shells_within(const Rules& rules, std::uint64_t boards);

    static Endgames build(const Rules& rules, int shells, const Progress& progress = {});

    /// Throws InputError if the file is damaged, or was built for rules that play differently.
    static Endgames load(const Rules& rules, const std::filesystem::path& file);
    void save(const AtomicFile& file) const;

    /// The path of the table for `rules` in `folder`.
    static std::filesystem::path file_in(const std::filesystem::path& folder, const Rules& rules);

    int shells() const { return shells_; }

    /// How many more of the shells in play the mover will bank than the opponent, under best play.
    template <int Width>
    int value(const Board<Width>& board) const {
        assert(board.shells() <= shells_);
        return static_cast<std::int8_t>(bytes_[first_value_ + index_of(board)]);
    }

private:
    static constexpr int most_shells = 127;

    template <int Width>
    class Builder;

    Endgames(const Rules& rules, int shells);

    /// The board's rank in the combinatorial number system, in which fewer shells come first.
    template <int Width>
    std::uint64_t index_of(const Board<Width>& board) const {
        // A solo board is stored with its rows swapped. That index is free, because the mover of
        // any other board has shells.
        const int first_row = board.solo() ? Width / 2 : 0;
        const auto* ranks = ranks_.data();
        std::uint64_t index = 0;
        int so_far = 0;
        for (const int row : {first_row, Width / 2 - first_row}) {
            for (int hole = 0; hole < rules_.holes; ++hole) {
                so_far += board.holes[row + hole];
                index += (*ranks++)[so_far];
            }
        }
        return index;
    }

    Rules rules_;
    int shells_;

    /// The terms of the index: `ranks_[hole][shells in the holes up to and including it]`.
    std::vector<std::array<std::uint32_t, most_shells + 1>> ranks_;

    /// A loaded file is kept with its header line, to avoid a copy. `first_value_` skips that line.
    std::string bytes_;
    std::size_t first_value_ = 0;
};

/// The folder that a setting names. "cache" is `$XDG_CACHE_HOME/sungka` or `~/.cache/sungka`, and
/// "none" gives an empty path.
std::filesystem::path tables_folder(const std::string& setting);

}  // namespace sungka::sigay
