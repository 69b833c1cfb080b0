#include "arena/submission/node_packages.hpp"

#include <algorithm>
#include <filesystem>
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

/// A linter's or a test runner's settings load that tool, and the bot seldom loads them.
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

    /// Adds what the files import. One that seems to be for a tool counts only if another names it.
    void add_files(const FileSet& files) {
        std::vector<std::string> waiting;
        for (const auto& [path, contents] : files) {
            const std::string package = package_of(path);
            const bool speaks = package.empty() && contents.find("ugiok") != std::string::npos;
            const std::size_t start = package.empty() ? path.rfind('/') + 1 : package.size();
            if (speaks || !is_for_a_tool(path.substr(start))) {
                add_imports(path, contents);
            } else {
                waiting.push_back(path);
            }
        }
        for (int round = 0; round < most_rounds; ++round) {
            std::erase_if(waiting, [&](const std::string& path) {
                if (!is_named(path)) return false;
                add_imports(path, files.at(path));
                return true;
            });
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
    /// The bot may compute an import, so any of its strings counts. A package's do not.
    void add_imports(const std::string& path, const std::string& source) {
        if (syntax_of(path) != Syntax::javascript) return;
        const std::string package = package_of(path);
        std::string_view word;
        for (const Token& token : tokens_of(source, Syntax::javascript)) {
            const bool is_import = word == "require" || word == "import" || word == "from";
            if (token != "(") word = token.text;
            if (token.kind != Token::Kind::string || !(package.empty() || is_import)) continue;
            std::string_view text = token.contents();
            if (text.find('.') != text.npos)
                named_.emplace(package, text.substr(text.rfind('/') + 1));
            if (const std::size_t place = text.find(modules_folder); place != text.npos) {
                text.remove_prefix(place + modules_folder.size());
            }
            add(path, std::string(package_name(text)));
        }
    }

    /// Node finds a file by its name, without its extension, or as its folder's index.
    bool is_named(const std::filesystem::path& path) const {
        const auto has = [&](const std::string& name) {
            return named_.contains({package_of(path), name});
        };
        return has(path.filename()) || has(path.stem()) ||
               (path.stem() == "index" && has(path.parent_path().filename()));
    }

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
    std::set<std::pair<std::string, std::string>> named_;  ///< a package, and a file that it names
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
    needs.add_files(own);
    FileSet kept;
    for (int round = 0; round < most_rounds; ++round) {
        const std::set<std::string> packages = needs.take_new();
        if (packages.empty()) break;
        FileSet files = read([&](const std::string& path) {
            return packages.contains(package_of(path)) && !is_unused_when_run(path);
        });
        // A package may import one that it does not list.
        needs.add_files(files);
        kept.merge(files);
    }
    return kept;
}

}  // namespace sungka::arena
