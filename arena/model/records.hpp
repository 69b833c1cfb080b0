/// What happened in a game and in a pair. A forfeit is a value here, never an exception.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "arena/model/time_control.hpp"

namespace sungka::arena {

enum class Termination { normal, time, illegal, crash, limit };

constexpr auto names_of(Termination /*termination*/) {
    return names("normal", "time", "illegal", "crash", "limit");
}

/// How a bot failed.
struct Fault {
    Termination cause = Termination::crash;
    std::string detail;        ///< follows the bot's name: "exited with status 1"
    std::string text;          ///< the offending output, or the last
    std::string error_output;  ///< the end of its standard error

    bool operator==(const Fault&) const = default;
};

struct Ply {
    Move move = 0;
    Side side = Side::south;
    Duration time{};

    // The last values that the bot reported for this move.
    std::optional<int> score;
    std::optional<int> depth;
    std::optional<std::uint64_t> nodes;

    bool operator==(const Ply&) const = default;
};

struct GameRecord {
    std::array<int, 2> entrants{};  ///< by side
    Position start;
    Position final;
    std::vector<Ply> plies;
    std::optional<int> margin;                     ///< South's; empty if both forfeited
    std::array<std::optional<Fault>, 2> forfeits;  ///< by side
    std::array<bool, 2> spare_bestmove{};          ///< by side: it sent one that nobody asked for
    std::string worker;                            ///< who refereed it; empty for the arena itself

    /// South's cause if both forfeited.
    Termination termination() const;

    /// "south", "north", "draw" or "none".
    std::string_view winner() const;

    /// The margin that the forfeits or the final position give.
    std::optional<int> expected_margin() const;

    bool operator==(const GameRecord&) const = default;
};

/// A pair's place in its run.
struct PairLabel {
    std::int64_t number = 0;       ///< from 1, in schedule order
    int batch = 0;                 ///< the round of an adaptive schedule, from 1; otherwise 0
    bool opening_repeats = false;  ///< the openings ran out, so these bots may have played it
    /// Rises when the pair is handed out again, because its bots have gained files. Not stored.
    int revision = 0;
    bool opening_unbalanced = false;  ///< the balanced openings ran out, and this is the next best

    bool operator==(const PairLabel&) const = default;
};

/// What a bot did with a path. `update` means that it opened the file for both reading and writing.
struct FileRequest {
    enum class Kind { probe, read, update, write };

    std::string path;  ///< as on the arena's machine
    Kind kind = Kind::read;

    bool operator==(const FileRequest&) const = default;
};
constexpr auto names_of(FileRequest::Kind /*kind*/) {
    return names("probe", "read", "update", "write");
}

/// Two games from one opening, with seats swapped.
struct PairRecord {
    PairLabel label;
    std::array<GameRecord, 2> games;
    /// What the sandbox or worker did not provide, by the first game's sides. Not stored.
    std::array<std::vector<FileRequest>, 2> requests;
    /// The bots' standard error, by game and then by side, if the job asked for it. It is not
    /// stored with the games.
    std::array<std::array<std::string, 2>, 2> logs;

    /// From 1, through the run. `leg` is 0 or 1.
    std::int64_t game_id(int leg) const { return 2 * label.number - 1 + leg; }

    bool operator==(const PairRecord&) const = default;
};

using PairVisitor = std::function<void(const PairRecord&)>;

/// Streams a run's pairs to a visitor, in schedule order.
using PairSource = std::function<void(const PairVisitor&)>;

}  // namespace sungka::arena
