#include "arena/submission/recipe_choice.hpp"

#include <algorithm>
#include <cassert>
#include <filesystem>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "arena/base/errors.hpp"
#include "arena/base/files.hpp"
#include "arena/submission/source_text.hpp"
#include "arena/submission/submission_files.hpp"
#include "arena/submission/submission_names.hpp"
#include "engine/text.hpp"

namespace sungka::arena {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_named_files = 6;

struct SourceFile {
    std::string path;
    const Recipe* recipe = nullptr;
    bool marked = false;
    bool hinted = false;
    bool speaks = false;           ///< mentions "ugiok", unlike a script for training or plots
    std::ptrdiff_t name_rank = 0;  ///< its place among the entry names, or their count
    WordList includes;

    bool usually_named() const { return name_rank < std::ssize(recipe->entry_names); }
};

using SourceFiles = std::vector<SourceFile>;

bool holds_any(const std::string& dense_text, const WordList& marks) {
    return std::ranges::any_of(marks, [&](const std::string& mark) {
        return dense_text.find(without_blanks(mark)) != std::string::npos;
    });
}

SourceFile read_source(const Unpacked& submission, const std::string& path, const Recipe& recipe) {
    const std::string text = read_file(submission.folder + '/' + path);
    const std::string code = without_blanks(without_comments(text));
    const WordList& names = recipe.entry_names;
    SourceFile source{
        path,
        &recipe,
        holds_any(code, recipe.entry_marks),
        holds_any(without_blanks(text), recipe.entry_hints),
        text.find("ugiok") != std::string::npos,
        std::ranges::find(names, lower_case(fs::path(path).stem().native())) - names.begin()};
    constexpr std::string_view opening = "#include\"";
    for (std::size_t at = 0; (at = code.find(opening, at)) != std::string::npos;) {
        at += opening.size();
        source.includes.push_back(fs::path(code.substr(at, code.find('"', at) - at)).filename());
    }
    return source;
}

bool is_in_ignored_folder(const std::string& path) {
    const fs::path folder = fs::path(lower_case(path)).parent_path();
    return std::any_of(folder.begin(), folder.end(), [](const fs::path& part) {
        return part == "test" || part == "tests" || part == "node_modules";
    });
}

bool is_written_in(const Recipe& recipe, const std::string& path) {
    return std::ranges::count(recipe.extensions, extension_of(path)) > 0;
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
    throw InputError(fmt::format("{}: language must be {}, not {}", manifest_name,
                                 list_choices(names), quote(*manifest.language)));
}

std::optional<std::string> stated_entry(const Unpacked& submission) {
    if (!submission.manifest.entry) return std::nullopt;
    std::string written = normal_name(*submission.manifest.entry);
    std::ranges::replace(written, '\\', '/');
    written = fs::path(written).lexically_normal();
    const WordList& files = submission.files;
    if (std::ranges::count(files, written) > 0) return written;
    throw InputError(fmt::format(
        "{}: the entry {} is not among the files{}", manifest_name, quote(written),
        suggestion(written, std::vector<std::string_view>(files.begin(), files.end()))));
}

std::string list_files(WordList paths) {
    const bool cut = paths.size() > most_named_files;
    if (cut) paths.resize(most_named_files);
    for (std::string& path : paths) path = quote(path);
    return fmt::format("{}{}", fmt::join(paths, ", "), cut ? " and more" : "");
}

[[noreturn]] void refuse_as_no_source(const WordList& paths, std::span<const Recipe> recipes) {
    std::vector<std::string_view> extensions;
    for (const Recipe& recipe : recipes) extensions.push_back(recipe.extensions.at(0));
    throw InputError(fmt::format("no source file ({}) is found in {}. Archives must be zip or tar",
                                 list_choices(extensions), list_files(paths)));
}

/// Keeps those with the least of `measure`.
template <class Measure>
void keep_least(SourceFiles& sources, Measure measure) {
    assert(!sources.empty());
    const auto least = measure(std::ranges::min(sources, {}, measure));
    std::erase_if(sources, [&](const SourceFile& source) { return measure(source) != least; });
}

SourceFile guess_entry(SourceFiles sources) {
    std::set<const Recipe*> speaking;
    for (const SourceFile& source : sources) {
        if (source.speaks) speaking.insert(source.recipe);
    }
    keep_least(sources,
               [&](const SourceFile& source) { return !speaking.contains(source.recipe); });
    keep_least(sources, [](const SourceFile& source) {
        return !source.marked && !source.recipe->entry_marks.empty();
    });
    keep_least(sources, [](const SourceFile& source) { return !source.usually_named(); });
    const Recipe* const recipe = sources[0].recipe;
    const bool one_language =
        std::ranges::count(sources, recipe, &SourceFile::recipe) == std::ssize(sources);
    if (one_language) {
        keep_least(sources,
                   [](const SourceFile& source) { return std::ranges::count(source.path, '/'); });
        keep_least(sources, [](const SourceFile& source) { return source.name_rank; });
        keep_least(sources, [](const SourceFile& source) { return !source.hinted; });
        keep_least(sources, [](const SourceFile& source) { return !source.speaks; });
    }
    if (sources.size() == 1) return sources[0];
    WordList paths;
    for (const SourceFile& source : sources) paths.push_back(source.path);
    throw InputError(fmt::format(
        "the {} is not clear, as the bot could be any of {}. Add a file {} with a line such as: "
        "entry = {}",
        one_language ? "entry point" : "language", list_files(paths), manifest_name,
        quote(paths[0])));
}

}  // namespace

RecipeChoice choose_recipe(const Unpacked& submission, std::span<const Recipe> recipes) {
    recipes = allowed_recipes(submission.manifest, recipes);
    const auto stated = stated_entry(submission);
    SourceFiles sources;
    for (const std::string& path : submission.files) {
        const auto recipe = std::ranges::find_if(
            recipes, [&](const Recipe& each) { return is_written_in(each, path); });
        if (recipe != recipes.end() && (path == stated || !is_in_ignored_folder(path))) {
            sources.push_back(read_source(submission, path, *recipe));
        } else if (path == stated) {
            refuse_as_no_source({path}, recipes);
        }
    }
    if (sources.empty()) refuse_as_no_source(submission.files, recipes);

    const SourceFile entry =
        stated ? *std::ranges::find(sources, *stated, &SourceFile::path) : guess_entry(sources);
    std::erase_if(sources, [&](const SourceFile& source) { return source.recipe != entry.recipe; });
    std::set<std::string> included;
    for (const SourceFile& source : sources) {
        included.insert(source.includes.begin(), source.includes.end());
    }
    RecipeChoice choice{entry.recipe,
                        entry.path,
                        read_file(submission.folder + '/' + entry.path),
                        {entry.path},
                        {entry.path}};
    for (const SourceFile& source : sources) {
        if (source.path == entry.path) continue;
        choice.sources.push_back(source.path);
        const std::string name = without_blanks(fs::path(source.path).filename().native());
        if (!source.marked && !included.contains(name)) choice.units.push_back(source.path);
    }
    return choice;
}

}  // namespace sungka::arena
