/// The words in braces in a recipe's commands, and what they become for one submission.
#pragma once

#include "arena/submission/recipe_choice.hpp"

namespace sungka::arena {

/// Throws InputError.
void validate_placeholders(const WordList& command);

/// `top` is the way to the top folder from where the command runs: "./", "../" and so on. With it
/// before a name, no name can be taken for an option or a file of options. Throws InputError.
WordList expanded(const WordList& command, const RecipeChoice& choice, const FileSet& files,
                  const std::string& top = "./");

}  // namespace sungka::arena
