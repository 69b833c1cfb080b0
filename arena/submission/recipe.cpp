#include "arena/submission/recipe.hpp"

#include <algorithm>
#include <set>

#include "arena/submission/placeholders.hpp"
#include "arena/submission/rejection.hpp"
#include "arena/submission/submission_names.hpp"
#include "engine/text.hpp"

namespace sungka::arena {

void validate(const Recipe& recipe) {
    if (recipe.extensions.empty() || recipe.run.empty()) {
        throw InputError("a recipe needs extensions and run");
    }
    if (recipe.build.empty() && is_built(recipe.run[0])) {
        throw InputError("run begins with " + quote(recipe.run[0]) + ", but there is no build");
    }
    if (recipe.build.empty() && !recipe.second_build.empty()) {
        throw InputError("there is a second-build, but no build");
    }
    for (const WordList* command :
         {&recipe.build, &recipe.run, &recipe.second_build, &recipe.second_run}) {
        validate_placeholders(*command);
    }
}

bool is_built(std::string_view program) {
    return program.starts_with("./");
}

WordList tools_of(const Recipe& recipe) {
    std::set<std::string> tools(recipe.tools.begin(), recipe.tools.end());
    const WordList second_build = recipe.script.empty() ? recipe.second_build : WordList{"bash"};
    for (const WordList* command :
         {&recipe.build, &recipe.run, &recipe.probe, &second_build, &recipe.second_run}) {
        if (!command->empty() && !is_built(command->front())) tools.insert(command->front());
    }
    return {tools.begin(), tools.end()};
}

const Recipe* recipe_for(std::string_view path, std::span<const Recipe> recipes) {
    const std::string extension = extension_of(path);
    for (const Recipe& recipe : recipes) {
        if (std::ranges::count(recipe.extensions, extension) > 0) return &recipe;
    }
    return nullptr;
}

}  // namespace sungka::arena
