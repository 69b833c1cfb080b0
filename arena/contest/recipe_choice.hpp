/// Which language a submission is in, and which of its files is the program.
#pragma once

#include "arena/contest/recipe.hpp"

namespace sungka::arena {

struct RecipeChoice {
    const Recipe* recipe = nullptr;
    std::string entry;
    std::string entry_text;
    WordList sources;  ///< the entry first
    WordList units;    ///< the sources less other programs, and less those that are #included
};

/// Throws InputError with a reason for the contestant.
RecipeChoice choose_recipe(const Unpacked& submission, std::span<const Recipe> recipes);

}  // namespace sungka::arena
