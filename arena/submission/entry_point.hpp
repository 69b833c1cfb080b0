/// Finds the source file that starts a submission's bot.
#pragma once

#include "arena/submission/recipe.hpp"

namespace sungka::arena {

struct SourceFile {
    std::string path;
    const Recipe* recipe = nullptr;
    bool marked = false;
    bool hinted = false;
    bool speaks = false;           ///< mentions "ugiok", unlike a script for training or plots
    bool runs_matches = false;     ///< speaks and starts programs, so it may only wait for "ugiok"
    std::ptrdiff_t name_rank = 0;  ///< its place among the entry names, or their count
    WordList includes;             ///< the names of the files that it #includes

    bool usually_named() const { return name_rank < std::ssize(recipe->entry_names); }
    bool can_start() const { return marked || recipe->entry_marks.empty(); }
};

using SourceFiles = std::vector<SourceFile>;

SourceFile read_source(const std::string& path, const std::string& text, const Recipe& recipe);

/// The likeliest entry points among `sources`, which is not empty. Several mean that it is unclear.
SourceFiles likeliest_entries(SourceFiles sources, const FileSet& files);

/// The file to try if `entry` is no bot, or an empty string. A game for people may use the program
/// that speaks the protocol, and a file that speaks it may be only a library of the bot's. So the
/// result uses `entry` or is used by it, and is never another version of it. Only a match runner
/// gives way to the next likeliest file, as a broken bot must not give way to a sparring partner.
std::string second_guess(const SourceFile& entry, SourceFiles sources, const FileSet& files);

}  // namespace sungka::arena
