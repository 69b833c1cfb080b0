#include "arena/submission/placeholders.hpp"

#include <algorithm>
#include <filesystem>
#include <set>

#include "arena/model/names.hpp"
#include "arena/submission/java_layout.hpp"
#include "arena/submission/node_packages.hpp"
#include "arena/submission/submission_names.hpp"
#include "engine/text.hpp"

namespace sungka::arena {
namespace {

namespace fs = std::filesystem;

constexpr auto word_placeholders =
    names("{entry}", "{sources}", "{units}", "{class}", "{parts}", "{starts}", "{module}");

/// Each is one list with colons in it, and may end a longer word.
constexpr auto path_placeholders =
    names("{include-path}", "{source-path}", "{class-path}", "{import-path}", "{top}");

constexpr std::size_t longest_path_list = 100;

/// Puts first the files that the entry is likeliest to use: not old copies or tests, near to the
/// entry, with a header of their own, and with short names. Of v1 and v2, v2 comes first.
WordList likeliest_first(WordList paths, const std::string& entry, const FileSet& files) {
    std::set<std::string> headers;
    for (const auto& [path, contents] : files) {
        if (is_header(path)) headers.insert(fs::path(path).stem());
    }
    const WordList entry_folders = folders_above(entry);
    std::map<std::string, std::tuple<bool, bool, std::ptrdiff_t, bool, std::size_t>> ranks;
    for (const std::string& path : paths) {
        const auto shared = std::ranges::find_if(
            entry_folders, [&](const std::string& folder) { return path.starts_with(folder); });
        const std::string below = path.substr(shared->size());
        const auto distance = 2 * (shared - entry_folders.begin()) + std::ranges::count(below, '/');
        ranks[path] = {path != entry, looks_unused(below), distance,
                       !headers.contains(fs::path(path).stem()), path.size()};
    }
    std::ranges::sort(paths, std::greater{});
    std::ranges::stable_sort(paths, {}, [&](const std::string& path) { return ranks.at(path); });
    return paths;
}

/// The units, the C files of a C++ bot, and the sources whose `main` may be switched off.
WordList parts_of(const RecipeChoice& choice, const FileSet& files) {
    WordList parts;
    for (const auto& [path, contents] : files) {
        const auto is_among = [&, &name = path](const WordList& paths) {
            return std::ranges::count(paths, name) > 0;
        };
        const bool has_main = contents.find("main(") != std::string::npos ||
                              contents.find("main (") != std::string::npos;
        const bool may_be_needed = !has_main || contents.find("#if") != std::string::npos;
        const bool is_c = extension_of(path) == ".c" && !looks_unused(path);
        if (is_among(choice.units) || (may_be_needed && (is_among(choice.sources) || is_c))) {
            parts.push_back(path);
        }
    }
    return likeliest_first(std::move(parts), choice.entry, files);
}

WordList include_folders(const RecipeChoice& choice, const FileSet& files) {
    WordList headers;
    for (const auto& [path, contents] : files) {
        if (is_header(path) && package_of(path).empty()) headers.push_back(path);
    }
    WordList folders;
    for (const std::string& header : likeliest_first(std::move(headers), choice.entry, files)) {
        for (const std::string& folder : folders_above(header)) {
            if (std::ranges::count(folders, folder) == 0) folders.push_back(folder);
        }
    }
    return folders;
}

/// An IDE looks for modules from the project's top and from `src`. The entry's own folder is left
/// to Python, because there agent/agent.py would hide the package `agent`.
WordList import_folders(const RecipeChoice& choice, const FileSet& files) {
    WordList folders = folders_above(choice.entry);
    folders.erase(folders.begin());
    const auto source = files.lower_bound("src/");
    if (source != files.end() && source->first.starts_with("src/") &&
        !choice.entry.starts_with("src/")) {
        folders.emplace_back("src/");
    }
    return folders;
}

/// From the outermost package around the entry, or from the top if it has no __init__.py.
std::string module_of(const RecipeChoice& choice, const FileSet& files) {
    const WordList folders = folders_above(choice.entry);
    const auto root = std::ranges::find_if(folders, [&](const std::string& folder) {
        return !files.contains(folder + "__init__.py");
    });
    const bool is_from_top = root == folders.begin() || root == folders.end();
    std::string module =
        fs::path(choice.entry.substr(is_from_top ? 0 : root->size())).replace_extension();
    std::ranges::replace(module, '/', '.');
    return module;
}

JavaLayout layout_for(const RecipeChoice& choice, const FileSet& files) {
    return java_layout(files, likeliest_first(choice.sources, choice.entry, files));
}

WordList paths_for(std::string_view placeholder, const RecipeChoice& choice, const FileSet& files) {
    if (placeholder == "{entry}") return {choice.entry};
    if (placeholder == "{sources}") return choice.sources;
    if (placeholder == "{units}") return choice.units;
    if (placeholder == "{parts}") return parts_of(choice, files);
    if (placeholder == "{starts}") return layout_for(choice, files).starts;
    if (placeholder == "{include-path}") return include_folders(choice, files);
    if (placeholder == "{source-path}") return layout_for(choice, files).roots;
    if (placeholder == "{class-path}") return layout_for(choice, files).class_path;
    if (placeholder == "{import-path}") return import_folders(choice, files);
    return {""};
}

std::string path_list(WordList paths, const std::string& top) {
    std::erase_if(paths, [](const std::string& path) { return path.find(':') != path.npos; });
    paths.resize(std::min(paths.size(), longest_path_list));
    std::string list;
    for (const std::string& path : paths) list.append(list.empty() ? "" : ":").append(top + path);
    return list;
}

std::string with_path_lists(std::string word, const RecipeChoice& choice, const FileSet& files,
                            const std::string& top) {
    std::string done;
    for (std::size_t place = 0; (place = word.find('{')) != std::string::npos;) {
        const std::string name = word.substr(place, word.find('}', place) + 1 - place);
        const bool is_known = std::ranges::count(path_placeholders, name) > 0;
        done += word.substr(0, place);
        done += is_known ? path_list(paths_for(name, choice, files), top) : "{";
        word.erase(0, place + (is_known ? name.size() : 1));
    }
    return done + word;
}

}  // namespace

void validate_placeholders(const WordList& command) {
    for (const std::string& word : command) {
        const auto is_in_word = [&](std::string_view name) { return word.find(name) != word.npos; };
        const bool is_whole = std::ranges::count(word_placeholders, word) > 0;
        if (is_whole || std::ranges::any_of(path_placeholders, is_in_word)) {
            if (&word == command.data()) throw InputError("a command cannot begin with " + word);
            if (is_whole) continue;
        } else if (word.starts_with('{') && word.ends_with('}') &&
                   std::ranges::none_of(word_placeholders, is_in_word)) {
            throw InputError("unknown placeholder " + quote(word) +
                             suggestion(word, word_placeholders));
        }
        const auto part = std::ranges::find_if(word_placeholders, is_in_word);
        if (part != word_placeholders.end()) {
            throw InputError(std::string(*part) + " must be a word of its own");
        }
    }
}

WordList expanded(const WordList& command, const RecipeChoice& choice, const FileSet& files,
                  const std::string& top) {
    WordList words;
    for (const std::string& word : command) {
        if (word == "{class}") {
            words.push_back(main_class(choice.entry, files.at(choice.entry)));
        } else if (word == "{module}") {
            words.push_back(module_of(choice, files));
        } else if (std::ranges::count(word_placeholders, word) > 0) {
            for (const std::string& path : paths_for(word, choice, files)) {
                words.push_back(top + path);
            }
        } else {
            words.push_back(with_path_lists(word, choice, files, top));
        }
    }
    return words;
}

}  // namespace sungka::arena
