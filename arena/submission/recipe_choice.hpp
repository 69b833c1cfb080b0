/// Which language a submission is in, and which of its files is the program.
#pragma once

#include "arena/submission/recipe.hpp"
#include "arena/submission/rejection.hpp"

namespace sungka::arena {

struct RecipeChoice {
    const Recipe* recipe = nullptr;
    std::string entry;
    std::string second_entry;  ///< as in BuildPlan
    WordList sources;          ///< the entry first
    WordList units;            ///< the sources, without other programs and #included files

    /// Why there is no `entry`. The project's own build file may still make the bot.
    std::optional<Rejection> doubt;
};

/// Throws InputError with a reason for the contestant.
RecipeChoice choose_recipe(const Unpacked& submission, std::span<const Recipe> recipes);

/// The advice to state the entry, with a line that works in the top folder of what was handed in.
std::string advice_to_name(std::string_view entry);

/// The first few, in quotes.
std::string list_files(WordList paths);

}  // namespace sungka::arena
