/// The commands that may build and start one submission, in the order in which they are tried.
#pragma once

#include "arena/submission/recipe.hpp"

namespace sungka::arena {

/// It runs in a copy of the submission's folder.
struct BuildStep {
    std::string title;   ///< for the grading sheet: "C++ recipe", "CMakeLists.txt"
    WordList command;    ///< goes to exec as it is; empty if there is nothing to do
    std::string script;  ///< if set, bash runs this text, and the first word is only its name

    /// Set for a project's own build file: the tools that it needs besides the recipe's.
    WordList tools;

    bool is_projects_own() const { return !tools.empty(); }
};

struct BuildPlan {
    const Recipe* recipe = nullptr;
    std::string entry;         ///< empty if only a project's own build can tell
    std::string second_entry;  ///< to try if `entry` was a guess, and is not a bot
    std::vector<BuildStep> builds;

    /// For a recipe's build. The first runs in the top folder, and the others are for a bot that
    /// then crashes because it does not find its modules or its data.
    std::vector<WordList> runs;

    std::optional<std::string> rejection;  ///< one printable line; if set, the above are empty
    std::string fix;                       ///< for the rejection
};

/// Chooses the language and the entry point. A rejection from unpacking is passed on.
BuildPlan plan_build(const Unpacked& submission, std::span<const Recipe> recipes);

/// As `BuildPlan::runs`, for a program that the project's own build has made.
std::vector<WordList> runs_of_program(const std::string& program, const BuildPlan& plan,
                                      const FileSet& files);

/// The folders to put back around the files, if the code refers to them: "src/", "My Bot/src/".
/// `name` is the submission's own.
WordList wrappers_in_use(const Unpacked& submission, const std::string& name);

}  // namespace sungka::arena
