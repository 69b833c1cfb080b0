/// Which language a submission is in, and which of its files is the program.
#pragma once

#include "arena/submission/recipe.hpp"

namespace sungka::arena {

struct RecipeChoice {
    const Recipe* recipe = nullptr;
    std::string entry;
    std::string entry_text;
    WordList sources;  ///< the entry first
    WordList units;    ///< the sources, without other programs and #included files
};

/// Throws InputError with a reason for the contestant.
RecipeChoice choose_recipe(const Unpacked& submission, std::span<const Recipe> recipes);

}  // namespace sungka::arena
