/// A bot as it enters a run: a program with options and limits.
#pragma once

#include <string>
#include <vector>

#include "arena/model/time_control.hpp"
#include "protocol/messages.hpp"

namespace sungka::arena {

/// Why a path is among a bot's files.
enum class FileUse {
    named,      ///< by its command, an option or `files=`
    start,      ///< it read the file before it was first ready
    late,       ///< it first read the file in a game
    rewritten,  ///< it read the file and wrote it, so the contents are not part of its identity
    written,    ///< it only wrote the file, which is neither hashed, shown nor sent
    folder,     ///< a folder that it lists or writes in, without the contents
};
constexpr auto names_of(FileUse /*use*/) {
    return names("named", "start", "late", "rewritten", "written", "folder");
}

/// A file or folder of a bot, as it was when it was recorded.
struct BotFile {
    std::string path;  ///< absolute
    std::string sha256;
    FileUse use = FileUse::named;
    bool was_named = false;  ///< it was `named` until the bot wrote it
    bool writable = false;   ///< the bot opens it for update, as SQLite does even to read

    /// Where a contest keeps the contents. The bot still sees them at `path`. Empty if not kept.
    std::string copy;

    /// Where the contents are read from.
    const std::string& source() const { return copy.empty() ? path : copy; }

    bool is_named() const { return use == FileUse::named || was_named; }

    /// Whether other contents would make it another bot.
    bool is_hashed() const { return use <= FileUse::late; }

    bool operator==(const BotFile&) const = default;
};

/// How far the search for a program's files has gone in this run.
enum class FileSearch { none, handshake, trial };
constexpr auto names_of(FileSearch /*search*/) {
    return names("none", "handshake", "trial");
}

struct Program {
    std::vector<std::string> command;  ///< the first word is an absolute path
    std::string dir;                   ///< absolute; the program runs here
    std::vector<BotFile> files;

    /// A hash of the named files' contents and the command's other words. Moving the files does not
    /// change it.
    std::string hash;
    /// The folders whose files become the program's when it reads them. Empty if `files` is all
    /// that it may have, as for a contest's entry.
    std::vector<std::string> homes;
    /// Whether `files` has all that it read in the run. A run stored in format 1 has only the named
    /// ones.
    bool files_complete = false;
    FileSearch searched = FileSearch::none;

    bool operator==(const Program&) const = default;
};

/// The program that an entrant had before `resume --accept-changed`.
struct EarlierProgram {
    Program program;
    std::int64_t last_pair = 0;
    std::vector<std::int64_t> unplayed;  ///< the pairs before `last_pair` that were not yet stored
};

struct Entrant {
    std::string name;
    Program program;
    std::vector<OptionSetting> options;  ///< in the order in which they are sent
    BotLimits limits;
    int cores = 1;
    bool restart = false;                 ///< each game gets a fresh process
    std::vector<EarlierProgram> earlier;  ///< oldest first
    bool pinned = false;                  ///< it is kept to `cores` CPUs

    /// On the CPU clock, how long it may be neither running nor waiting for a core in one game.
    std::optional<Milliseconds> idle_allowance;

    /// The program that played that pair of the run.
    const Program& program_in(std::int64_t pair) const;

    /// Equal for entrants that play the same: a hash of program, options and limits.
    std::string identity() const;

    /// The first game of each program that `resume --accept-changed` took for this bot.
    std::vector<std::int64_t> games_of_changes() const;
};

enum class ContestRole { entry, house_bot };

/// Makes each game of a contest the same for all: a fresh process, on its own number of cores. An
/// entry also gets only a few seconds to sleep, so that it cannot hold the contest up.
void set_equal_terms(Entrant& bot, ContestRole role);

std::vector<std::string> entrant_names(const std::vector<Entrant>& entrants);

/// The number of the named bot. Throws InputError.
int bot_named(std::string_view name, const std::vector<std::string>& names);

/// Sets an option in its place, or at the end. Names ignore letter case.
void set_option(std::vector<OptionSetting>& options, const OptionSetting& setting);

}  // namespace sungka::arena
