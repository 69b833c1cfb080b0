/// How a language is built and run.
#pragma once

#include <span>

#include "arena/submission/submission.hpp"

namespace sungka::arena {

using WordList = std::vector<std::string>;

/// The keys are explained in docs/host/languages.md.
struct Recipe {
    std::string name;   ///< "cpp"
    std::string title;  ///< "C++"
    WordList extensions;
    WordList entry_marks;
    WordList entry_names;
    WordList entry_hints;
    WordList build;
    WordList run;
    WordList tools;
    WordList probe;
    WordList second_build;
    WordList second_run;
    std::string script;  ///< the text of the script that `second_build` begins with, if it does
};

/// Throws InputError if a command has an unknown placeholder, or lets a submission name its tool.
void validate(const Recipe& recipe);

/// Whether a command's first word is something that the build makes, rather than a tool.
bool is_built(std::string_view program);

/// The programs that the host must have for it, each once.
WordList tools_of(const Recipe& recipe);

/// The first recipe that has the file's extension, or null.
const Recipe* recipe_for(std::string_view path, std::span<const Recipe> recipes);

}  // namespace sungka::arena
