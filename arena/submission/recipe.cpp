#include "arena/submission/recipe.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "arena/base/display.hpp"
#include "arena/base/errors.hpp"
#include "arena/model/names.hpp"
#include "arena/submission/recipe_choice.hpp"
#include "arena/submission/source_text.hpp"

namespace sungka::arena {
namespace {

constexpr auto word_placeholders = names("{entry}", "{sources}", "{units}", "{class}");

std::string main_class(const RecipeChoice& choice) {
    const JavaOutline outline = outline_java(choice.entry_text);
    if (outline.main_type.empty()) throw InputError(quote(choice.entry) + " has no method main");
    return outline.package.empty() ? outline.main_type : outline.package + '.' + outline.main_type;
}

WordList expand(const WordList& pattern, const RecipeChoice& choice) {
    WordList words;
    const auto add_files = [&](const WordList& paths) {
        // With "./" before it, no name can be taken for an option or a file of options.
        for (const std::string& path : paths) words.push_back("./" + path);
    };
    for (const std::string& word : pattern) {
        if (word == "{entry}") {
            add_files({choice.entry});
        } else if (word == "{sources}") {
            add_files(choice.sources);
        } else if (word == "{units}") {
            add_files(choice.units);
        } else if (word == "{class}") {
            words.push_back(main_class(choice));
        } else {
            words.push_back(word);
        }
    }
    return words;
}

void validate_command(const WordList& command) {
    for (const std::string& word : command) {
        if (std::ranges::count(word_placeholders, word) > 0) {
            if (&word == command.data()) throw InputError("a command cannot begin with " + word);
            continue;
        }
        for (const std::string_view placeholder : word_placeholders) {
            if (word.find(placeholder) == std::string::npos) continue;
            throw InputError(fmt::format("{} must be a word of its own", placeholder));
        }
        if (word.starts_with('{') && word.ends_with('}')) {
            throw InputError("unknown placeholder " + quote(word) +
                             suggestion(word, word_placeholders));
        }
    }
}

}  // namespace

void validate(const Recipe& recipe) {
    if (recipe.extensions.empty() || recipe.run.empty()) {
        throw InputError("a recipe needs extensions and run");
    }
    if (recipe.build.empty() && is_built(recipe.run[0])) {
        throw InputError("run begins with " + quote(recipe.run[0]) + ", but there is no build");
    }
    validate_command(recipe.build);
    validate_command(recipe.run);
}

bool is_built(std::string_view program) {
    return program.starts_with("./");
}

WordList tools_of(const Recipe& recipe) {
    std::set<std::string> tools(recipe.tools.begin(), recipe.tools.end());
    for (const WordList* command : {&recipe.build, &recipe.run, &recipe.probe}) {
        if (!command->empty() && !is_built(command->front())) tools.insert(command->front());
    }
    return {tools.begin(), tools.end()};
}

BuildPlan plan_build(const Unpacked& submission, std::span<const Recipe> recipes) {
    if (submission.rejection) return {.rejection = submission.rejection};
    try {
        const RecipeChoice choice = choose_recipe(submission, recipes);
        WordList run = expand(choice.recipe->run, choice);
        return {choice.recipe, choice.entry, expand(choice.recipe->build, choice), std::move(run)};
    } catch (const InputError& error) {
        return {.rejection = printable(error.what())};
    }
}

}  // namespace sungka::arena
