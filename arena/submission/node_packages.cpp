#include "arena/submission/node_packages.hpp"

#include <algorithm>
#include <set>

#include <nlohmann/json.hpp>

#include "arena/submission/submission_names.hpp"
#include "arena/submission/tokens.hpp"

namespace sungka::arena {
namespace {

constexpr std::string_view modules_folder = "node_modules/";
constexpr int most_rounds = 4;

/// "@scope/name" or "name", from the start of a path or an import.
std::string_view package_name(std::string_view text) {
    const std::size_t slash = text.find('/');
    return text.substr(0, text.starts_with('@') ? text.find('/', slash + 1) : slash);
}

/// A linter's or a test runner's settings load that tool, and the bot never loads them.
bool is_for_a_tool(const std::string& path) {
    return looks_unused(path) || path.find(".config.") != std::string::npos ||
           path.find(".conf.") != std::string::npos || path.ends_with("ulpfile.js") ||
           path.ends_with("runtfile.js");
}

bool is_unused_when_run(const std::string& path) {
    const std::string extension = extension_of(path);
    return extension == ".ts" || extension == ".mts" || extension == ".cts" ||
           extension == ".map" || extension == ".md";
}

class Needs {
public:
    explicit Needs(const SelectiveReader& read)
        : descriptions_(read([this](const std::string& path) {
              const std::string package = package_of(path);
              if (!package.empty()) installed_.insert(package);
              return !package.empty() && path == package + "package.json";
          })) {}

    /// The bot may compute an import, so any of its strings counts. A package's do not.
    void add_imports(const std::string& path, const std::string& source) {
        if (syntax_of(path) != Syntax::javascript) return;
        const bool is_own = package_of(path).empty();
        std::string_view word;
        for (const Token& token : tokens_of(source, Syntax::javascript)) {
            const bool is_import = word == "require" || word == "import" || word == "from";
            if (token != "(") word = token.text;
            if (token.kind != Token::Kind::string || !(is_own || is_import)) continue;
            std::string_view text = token.contents();
            if (const std::size_t place = text.find(modules_folder); place != text.npos) {
                text.remove_prefix(place + modules_folder.size());
            }
            add(path, std::string(package_name(text)));
        }
    }

    /// The packages found since the last call, with all that their descriptions require.
    std::set<std::string> take_new() {
        std::set<std::string> found;
        while (!pending_.empty()) {
            const std::string package = *found.insert(pending_.back()).first;
            pending_.pop_back();
            if (descriptions_.contains(package + "package.json")) add_dependencies(package);
        }
        return found;
    }

private:
    /// Looks where Node does: in the `node_modules` of each folder above `from`.
    void add(const std::string& from, const std::string& name) {
        for (const std::string& folder : folders_above(from)) {
            std::string package = folder;
            package.append(modules_folder).append(name) += '/';
            if (!installed_.contains(package)) continue;
            if (needed_.insert(package).second) pending_.push_back(package);
            return;
        }
    }

    void add_dependencies(const std::string& package) {
        const std::string path = package + "package.json";
        const auto description = nlohmann::json::parse(descriptions_.at(path), nullptr, false);
        for (const char* key : {"dependencies", "optionalDependencies", "peerDependencies"}) {
            const auto list = description.find(key);
            if (list == description.end() || !list->is_object()) continue;
            for (const auto& item : list->items()) add(path, item.key());
        }
    }

    std::set<std::string> installed_;
    std::set<std::string> needed_;
    std::vector<std::string> pending_;
    FileSet descriptions_;  ///< after `installed_`, which reading them fills
};

}  // namespace

std::string package_of(const std::string& path) {
    const std::size_t place = path.rfind(modules_folder);
    if (place == std::string::npos || (place > 0 && path[place - 1] != '/')) return "";
    const std::size_t start = place + modules_folder.size();
    return path.substr(0, start + package_name(std::string_view(path).substr(start)).size()) + '/';
}

FileSet imported_packages(const FileSet& own, const SelectiveReader& read) {
    Needs needs(read);
    for (const auto& [path, contents] : own) {
        const bool speaks = contents.find("ugiok") != std::string::npos;
        if (speaks || !is_for_a_tool(path.substr(path.rfind('/') + 1))) {
            needs.add_imports(path, contents);
        }
    }
    FileSet kept;
    for (int round = 0; round < most_rounds; ++round) {
        const std::set<std::string> packages = needs.take_new();
        if (packages.empty()) break;
        FileSet files = read([&](const std::string& path) {
            return packages.contains(package_of(path)) && !is_unused_when_run(path);
        });
        // A package may import one that it does not list.
        for (const auto& [path, contents] : files) {
            if (!is_for_a_tool(path.substr(package_of(path).size())))
                needs.add_imports(path, contents);
        }
        kept.merge(files);
    }
    return kept;
}

}  // namespace sungka::arena
