#include "arena/submission/java_layout.hpp"

#include <algorithm>
#include <filesystem>
#include <set>

#include "arena/submission/rejection.hpp"
#include "arena/submission/tokens.hpp"
#include "engine/text.hpp"

namespace sungka::arena {
namespace {

namespace fs = std::filesystem;
using Paths = std::vector<std::string>;

// These bound the work on a stranger's text.
constexpr std::size_t deepest_class = 8;
constexpr std::size_t longest_class_name = 250;
constexpr std::size_t most_types = 250;
constexpr std::size_t most_classes_of_a_name = 16;

struct JavaFile {
    std::string path;
    JavaOutline outline;
    std::optional<std::string> root;  ///< empty if it is not in its package's folder

    std::string stem() const { return fs::path(path).stem(); }
    std::string full_name(const std::string& type) const { return outline.package + '.' + type; }
};

JavaFile read_java(const FileSet& files, const std::string& path) {
    JavaFile file{path, outline_java(files.at(path))};
    std::string package = file.outline.package.empty() ? "" : file.outline.package + '/';
    std::ranges::replace(package, '.', '/');
    const std::string folder = folders_above(path)[0];
    if (('/' + folder).ends_with('/' + package)) {
        file.root = folder.substr(0, folder.size() - package.size());
    }
    return file;
}

void add_once(Paths& paths, const std::string& path) {
    if (std::ranges::count(paths, path) == 0) paths.push_back(path);
}

/// Leaves out each file that declares a class again, as an old copy does.
void drop_second_declarations(std::vector<JavaFile>& sources) {
    std::map<std::string, std::string> owners;
    const JavaFile& entry = sources[0];
    for (const std::string& type : entry.outline.types) owners[entry.full_name(type)] = entry.path;
    for (const JavaFile& file : sources) {
        if (folders_above(file.path)[0] == folders_above(entry.path)[0]) {
            owners.emplace(file.full_name(file.stem()), file.path);
        }
    }
    std::vector<JavaFile> kept;
    for (const JavaFile& file : sources) {
        const auto is_taken = [&](const std::string& type) {
            const auto owner = owners.find(file.full_name(type));
            return owner != owners.end() && owner->second != file.path;
        };
        if (std::ranges::any_of(file.outline.types, is_taken)) continue;
        for (const std::string& type : file.outline.types) owners[file.full_name(type)] = file.path;
        kept.push_back(file);
    }
    sources = std::move(kept);
}

std::string_view last_word(std::string_view name) {
    return name.substr(name.rfind('.') + 1);
}

/// Each name in a file, and whether it is in a string.
using Mentions = std::map<std::string_view, bool>;

Mentions mentions_in(std::string_view source) {
    Mentions mentions;
    for (const Token& token : tokens_of(source, Syntax::java)) {
        if (token.kind == Token::Kind::word) mentions.emplace(token.text, false);
        if (token.kind == Token::Kind::string) mentions[last_word(token.contents())] = true;
    }
    mentions.erase("");
    return mentions;
}

/// Follows the names of classes from the entry, through code and through strings, which a bot may
/// pass to Class.forName.
Paths starts_of(const FileSet& files, const std::vector<JavaFile>& sources) {
    std::map<std::string_view, std::vector<const JavaFile*>> declarers;
    for (const JavaFile& file : sources) {
        for (const std::string& type : file.outline.types) {
            if (declarers[type].size() < most_classes_of_a_name) declarers[type].push_back(&file);
        }
    }
    std::set<const JavaFile*> needed{sources.data()};
    std::set<const JavaFile*> reached = needed;
    for (std::vector<const JavaFile*> pending{sources.data()}; !pending.empty();) {
        const JavaFile& user = *pending.back();
        pending.pop_back();
        const Mentions mentions = mentions_in(files.at(user.path));
        for (const auto& [name, in_string] : mentions) {
            const auto found = declarers.find(name);
            if (found == declarers.end()) continue;
            for (const JavaFile* file : found->second) {
                const std::string_view package = file->outline.package;
                if (package != user.outline.package && !in_string &&
                    !mentions.contains(last_word(package))) {
                    continue;
                }
                if (reached.insert(file).second) pending.push_back(file);
                const bool is_hidden = !file->root || file->stem() != name;
                if (is_hidden || (in_string && !looks_unused(file->path))) needed.insert(file);
            }
        }
    }
    Paths starts;
    for (const JavaFile* file : needed) starts.push_back(file->path);
    return starts;
}

}  // namespace

JavaOutline outline_java(std::string_view source) {
    JavaOutline outline;
    std::vector<std::pair<std::string, int>> open_types;  // each with the depth outside it
    std::string_view previous;
    int depth = 0;
    bool is_public = false;
    bool in_package = false;
    for (const Token& token : tokens_of(source, Syntax::java)) {
        if (outline.types.size() + outline.main_types.size() > most_types) break;
        const bool is_word =
            token.kind == Token::Kind::word && token.text.size() <= longest_class_name;
        depth += token == "{" ? 1 : token == "}" ? -1 : 0;
        while (token == "}" && !open_types.empty() && open_types.back().second >= depth) {
            open_types.pop_back();
        }
        in_package = (in_package || previous == "package") && (is_word || token == ".");
        if (in_package) {
            if (outline.package.size() < longest_class_name) outline.package += token.text;
        } else if (depth == 0 && token == "public") {
            is_public = true;
        } else if (is_word && open_types.size() < deepest_class &&
                   (previous == "class" || previous == "interface" || previous == "enum" ||
                    (previous == "record" && depth == 0))) {
            const std::string type(token.text);
            if (depth == 0) open_types.clear();
            if (depth == 0) outline.types.push_back(type);
            if (depth == 0 && is_public && outline.public_type.empty()) outline.public_type = type;
            open_types.emplace_back(
                open_types.empty() ? type : open_types.back().first + '$' + type, depth);
        } else if (previous == "void" && token == "main" && !open_types.empty()) {
            outline.main_types.push_back(open_types.back().first);
        }
        previous = token.text;
    }
    return outline;
}

std::string main_class(const std::string& path, std::string_view source) {
    const JavaOutline outline = outline_java(source);
    if (outline.main_types.empty()) {
        throw Rejection(quote(path) + " has no method main",
                        "Start the bot in public static void main(String[] arguments).");
    }
    const std::string stem = fs::path(path).stem();
    const std::string type = std::ranges::min(outline.main_types, {}, [&](const std::string& name) {
        return std::tuple(name != stem, name != outline.public_type, std::ranges::count(name, '$'));
    });
    return outline.package.empty() ? type : outline.package + '.' + type;
}

JavaLayout java_layout(const FileSet& files, const Paths& sources) {
    std::vector<JavaFile> java;
    java.reserve(sources.size());
    for (const std::string& path : sources) java.push_back(read_java(files, path));
    drop_second_declarations(java);

    JavaLayout layout{.starts = starts_of(files, java)};
    for (const JavaFile& file : java) {
        if (file.root) add_once(layout.roots, *file.root);
    }
    Paths jars;
    for (const auto& [path, contents] : files) {
        // javac stops at a jar that it cannot open.
        if (extension_of(path) == ".jar" && contents.starts_with("PK\3\4")) jars.push_back(path);
        for (const std::string& folder : folders_above(path)) {
            const std::string name = '/' + lower_case(folder);
            if (name.ends_with("/resources/") || name.ends_with("/res/")) {
                add_once(layout.class_path, folder);
            }
        }
    }
    std::ranges::stable_sort(layout.class_path, {}, looks_unused);
    for (const Paths& paths : {layout.roots, Paths{""}, jars}) {
        for (const std::string& path : paths) add_once(layout.class_path, path);
    }
    return layout;
}

}  // namespace sungka::arena
