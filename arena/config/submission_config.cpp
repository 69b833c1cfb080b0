#include "arena/config/submission_config.hpp"

#include <algorithm>
#include <cmath>
#include <filesystem>

#include <fmt/core.h>

#include "arena/base/cache_folder.hpp"
#include "arena/base/digest.hpp"
#include "arena/base/display.hpp"
#include "arena/base/files.hpp"
#include "arena/config/plan_config.hpp"
#include "arena/config/toml_file.hpp"

namespace sungka::arena {
namespace {

constexpr int widest_alias = 40;
constexpr std::size_t longest_alias = 160;
constexpr Key manifest_keys[] = {{"alias"}, {"entry"}, {"language"}};
constexpr Key recipe_keys[] = {{"title"},       {"extensions"},  {"entry-marks"},
                               {"entry-names"}, {"entry-hints"}, {"build"},
                               {"run"},         {"tools"},       {"probe"}};

std::string parse_alias(std::string_view text) {
    std::string alias(trim(text));
    if (display_width(alias) > widest_alias || alias.size() > longest_alias ||
        printable(alias) != alias) {
        throw InputError(fmt::format("it must be at most {} printable characters", widest_alias));
    }
    return alias;
}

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
                  list_of(file, "probe")};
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

AdmissionSettings read_admission_settings(const Settings& settings) {
    AdmissionSettings admission{read_rules(settings), read_timing(settings),
                                read_recipes(settings.path("languages")), read_manifest};
    admission.size.size_mb =
        settings.number("submission-mb", 1, 1024).value_or(admission.size.size_mb);
    BuildSettings& build = admission.build;
    if (const auto seconds = settings.real("build-timeout", 0.001, 86'400)) {
        build.timeout = Milliseconds(std::llround(*seconds * 1000));
    }
    build.memory_mb = settings.number("build-memory-mb", 16, 1 << 24).value_or(build.memory_mb);
    build.cache = settings.path("build-cache").value_or(cache_folder("builds"));
    return admission;
}

Manifest read_manifest(const std::string& path) {
    const Settings file = read_toml(path);
    file.allow_only(manifest_keys);
    return {file.parsed("alias", parse_alias), file.text("entry"), file.text("language")};
}

std::vector<Recipe> read_recipes(const std::optional<std::string>& hosts_folder) {
    std::vector<Recipe> recipes;
    if (hosts_folder) add_recipes(recipes, *hosts_folder);
    add_recipes(recipes, shipped_path("languages"));
    return recipes;
}

}  // namespace sungka::arena
