#include "arena/submission/recipe_file.hpp"

#include <algorithm>
#include <filesystem>

#include "arena/base/digest.hpp"
#include "arena/base/files.hpp"
#include "arena/options/toml_file.hpp"

namespace sungka::arena {
namespace {

constexpr OptionSpec recipe_keys[] = {
    {"title"}, {"extensions"}, {"entry-marks"}, {"entry-names"},  {"entry-hints"}, {"build"},
    {"run"},   {"tools"},      {"probe"},       {"second-build"}, {"second-run"}};

WordList list_of(const Settings& file, std::string_view key) {
    const Setting* setting = file.find(key);
    if (setting == nullptr) return {};
    if (!setting->is_list || std::ranges::count(setting->values, "") > 0) {
        throw InputError(setting->label() + R"( takes a list of words, as in ["a", "b"])");
    }
    return setting->values;
}

Recipe read_recipe(const std::string& path) {
    const Settings file = read_toml(path);
    file.allow_only(recipe_keys);
    const std::string name = std::filesystem::path(path).stem();
    Recipe recipe{name,
                  file.text("title").value_or(name),
                  list_of(file, "extensions"),
                  list_of(file, "entry-marks"),
                  list_of(file, "entry-names"),
                  list_of(file, "entry-hints"),
                  list_of(file, "build"),
                  list_of(file, "run"),
                  list_of(file, "tools"),
                  list_of(file, "probe"),
                  list_of(file, "second-build"),
                  list_of(file, "second-run")};
    if (!recipe.second_build.empty() && recipe.second_build[0].ends_with(".sh")) {
        recipe.script = read_build_script(recipe.second_build[0], parent_of(absolute_path(path)));
    }
    for (std::string& extension : recipe.extensions) {
        extension = (extension.starts_with('.') ? "" : ".") + lower_case(extension);
    }
    for (std::string& entry_name : recipe.entry_names) entry_name = lower_case(entry_name);
    at_place(path, [&] { validate(recipe); });
    return recipe;
}

void add_recipes(std::vector<Recipe>& recipes, const std::string& folder) {
    for (const std::string& path : files_below(folder)) {
        const std::filesystem::path name = std::filesystem::path(path).filename();
        if (name.extension() == ".toml" && !name.native().starts_with('.') &&
            std::ranges::count(recipes, name.stem().native(), &Recipe::name) == 0) {
            recipes.push_back(read_recipe(path));
        }
    }
}

}  // namespace

std::vector<Recipe> read_recipes(const std::optional<std::string>& hosts_folder) {
    std::vector<Recipe> recipes;
    if (hosts_folder) add_recipes(recipes, *hosts_folder);
    add_recipes(recipes, shipped_path("languages"));
    return recipes;
}

std::string read_build_script(const std::string& name, const std::string& hosts_folder) {
    const std::string hosts = hosts_folder + '/' + name;
    const bool is_hosts = !hosts_folder.empty() && path_exists(hosts);
    return read_file(is_hosts ? hosts : shipped_path("languages/scripts/" + name));
}

}  // namespace sungka::arena
