#include "arena/submission/recipe_choice.hpp"

#include <algorithm>
#include <filesystem>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "arena/options/toml_writer.hpp"
#include "arena/submission/advice.hpp"
#include "arena/submission/entry_point.hpp"
#include "arena/submission/submission_names.hpp"
#include "engine/text.hpp"

namespace sungka::arena {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_named_files = 6;

bool is_in_ignored_folder(const std::string& path) {
    const fs::path folder = fs::path(lower_case(path)).parent_path();
    return std::any_of(folder.begin(), folder.end(), [](const fs::path& part) {
        return part == "test" || part == "tests" || part == "node_modules";
    });
}

std::span<const Recipe> allowed_recipes(const Manifest& manifest, std::span<const Recipe> recipes) {
    if (!manifest.language) return recipes;
    std::vector<std::string_view> names;
    for (const Recipe& recipe : recipes) {
        if (equal_ignoring_case(*manifest.language, recipe.name) ||
            equal_ignoring_case(*manifest.language, recipe.title)) {
            return {&recipe, 1};
        }
        names.push_back(recipe.name);
    }
    throw Rejection(fmt::format("{}: language must be {}, not {}", manifest_name,
                                list_choices(names), quote(*manifest.language)),
                    "Correct that line, or remove it: the language is found from the sources.");
}

std::string path_as_handed_in(const Unpacked& submission, std::string path) {
    for (const auto& [old_path, new_path] : submission.renamed) {
        if (new_path == path) path = old_path;
    }
    return submission.wrapper + path;
}

/// The path may begin at any of the folders that were taken off, and may be in the wrong case.
/// Failing that, it may be the end of one file's path.
std::optional<std::string> file_named(const Unpacked& submission, const std::string& written) {
    if (submission.contents.contains(written)) return written;
    const std::string tail = '/' + lower_case(written);
    std::set<std::string> whole;
    std::set<std::string> partial;
    const auto compare = [&](const std::string& name, const std::string& path) {
        if (!lower_case('/' + submission.wrapper + name).ends_with(tail)) return;
        (written.size() >= name.size() ? whole : partial).insert(path);
    };
    for (const std::string& path : submission.files) compare(path, path);
    for (const auto& [old_path, path] : submission.renamed) {
        if (submission.contents.contains(path)) compare(old_path, path);
    }
    const std::set<std::string>& found = whole.empty() ? partial : whole;
    return found.size() == 1 ? std::optional(*found.begin()) : std::nullopt;
}

Rejection bad_entry(const Unpacked& submission, const std::string& written, bool exists) {
    const std::vector<std::string_view> files(submission.files.begin(), submission.files.end());
    return {fmt::format(
                "{}: the entry {} is {}", manifest_name, quote(written),
                exists ? "not a source file" : "not among the files" + suggestion(written, files)),
            "Give the path of the source file that starts the bot, or remove that line."};
}

Rejection unclear_entry(const Unpacked& submission, const SourceFiles& entries) {
    WordList paths;
    for (const SourceFile& entry : entries) {
        paths.push_back(path_as_handed_in(submission, entry.path));
    }
    const bool one_language =
        std::ranges::count(entries, entries[0].recipe, &SourceFile::recipe) == std::ssize(entries);
    return {fmt::format("the {} is not clear, as the bot could be any of {}",
                        one_language ? "entry point" : "language", list_files(paths)),
            advice_to_name(paths[0])};
}

[[noreturn]] void refuse_as_no_source(const WordList& paths, std::span<const Recipe> recipes) {
    std::vector<std::string_view> extensions;
    for (const Recipe& recipe : recipes) extensions.push_back(recipe.extensions.at(0));
    throw Rejection(fmt::format("no source file ({}) is found in {}", list_choices(extensions),
                                list_files(paths)),
                    advice_for_no_source(paths));
}

SourceFiles sources_of(const Unpacked& submission, std::span<const Recipe> recipes,
                       const std::optional<std::string>& stated) {
    SourceFiles sources;
    for (const auto& [path, contents] : submission.contents) {
        const Recipe* recipe = recipe_for(path, recipes);
        if (recipe != nullptr && (path == stated || !is_in_ignored_folder(path))) {
            sources.push_back(read_source(path, contents, *recipe));
        }
    }
    if (sources.empty()) refuse_as_no_source(submission.files, recipes);
    return sources;
}

RecipeChoice choice_of(const SourceFile& entry, const SourceFiles& sources) {
    std::set<std::string> included;
    for (const SourceFile& source : sources) {
        included.insert(source.includes.begin(), source.includes.end());
    }
    RecipeChoice choice{.recipe = entry.recipe,
                        .entry = entry.path,
                        .sources = {entry.path},
                        .units = {entry.path}};
    for (const SourceFile& source : sources) {
        if (source.path == entry.path) continue;
        choice.sources.push_back(source.path);
        if (!source.marked && !included.contains(fs::path(source.path).filename())) {
            choice.units.push_back(source.path);
        }
    }
    return choice;
}

}  // namespace

RecipeChoice choose_recipe(const Unpacked& submission, std::span<const Recipe> recipes) {
    recipes = allowed_recipes(submission.manifest, recipes);
    const auto written = stated_entry(submission.manifest);
    const auto stated = written ? file_named(submission, *written) : std::nullopt;
    SourceFiles sources = sources_of(submission, recipes, stated);

    const auto named = std::ranges::find(sources, stated.value_or(""), &SourceFile::path);
    const SourceFiles entries = named != sources.end()
                                    ? SourceFiles{*named}
                                    : likeliest_entries(sources, submission.contents);
    const SourceFile& entry = entries[0];
    if (written && named == sources.end()) {
        return {.recipe = entry.recipe,
                .doubt = bad_entry(submission, *written, stated.has_value())};
    }
    if (entries.size() > 1) {
        return {.recipe = entry.recipe, .doubt = unclear_entry(submission, entries)};
    }
    std::erase_if(sources, [&](const SourceFile& source) { return source.recipe != entry.recipe; });
    RecipeChoice choice = choice_of(entry, sources);
    if (!written) choice.second_entry = second_guess(entry, sources, submission.contents);
    return choice;
}

std::string advice_to_name(std::string_view entry) {
    return fmt::format("Name it in a file {} in the top folder, with a line such as: entry = {}",
                       manifest_name, toml_string(entry));
}

std::string list_files(WordList paths) {
    const bool cut = paths.size() > most_named_files;
    if (cut) paths.resize(most_named_files);
    for (std::string& path : paths) path = quote(path);
    return fmt::format("{}{}", fmt::join(paths, ", "), cut ? " and more" : "");
}

}  // namespace sungka::arena
