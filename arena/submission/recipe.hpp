/// How a language is built and run, and the commands that this gives for one submission.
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
};

/// Throws InputError if a command has an unknown placeholder, or lets a submission name its tool.
void validate(const Recipe& recipe);

/// Whether a command's first word is something that the build makes, rather than a tool.
bool is_built(std::string_view program);

/// The programs that the host must have for it, each once.
WordList tools_of(const Recipe& recipe);

/// Both commands run in a copy of the submission's folder, and go to exec as they are.
struct BuildPlan {
    const Recipe* recipe = nullptr;
    std::string entry;
    WordList build;  ///< empty if there is nothing to do
    WordList run;
    std::optional<std::string> rejection;  ///< one printable line; if set, the rest is empty
};

/// Chooses the language and the entry point. A rejection from unpacking is passed on.
BuildPlan plan_build(const Unpacked& submission, std::span<const Recipe> recipes);

}  // namespace sungka::arena
