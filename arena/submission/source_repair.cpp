#include "arena/submission/source_repair.hpp"

#include <algorithm>
#include <filesystem>

#include "arena/base/display.hpp"
#include "arena/base/lines.hpp"
#include "arena/submission/java_layout.hpp"
#include "arena/submission/node_packages.hpp"
#include "arena/submission/tokens.hpp"
#include "engine/text.hpp"

namespace sungka::arena {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t longest_new_path = 200;
constexpr std::size_t longest_literal = 1024;
constexpr std::size_t most_repair_notes = 20;
constexpr int most_namesakes = 16;

void add_note(Unpacked& unpacked, const std::string& note) {
    if (unpacked.notes.size() < most_repair_notes) unpacked.notes.push_back(note);
}

/// Notepad and PowerShell write UTF-16, and always mark it.
void make_utf8(std::string& text) {
    if (text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff")) {
        text = decoded(text, "UTF-16").value_or(text);
    }
    if (text.starts_with("\ufeff")) text.erase(0, 3);
}

bool is_free(const FileSet& files, const std::string& path) {
    const auto below = files.lower_bound(path + '/');
    return path.size() <= longest_new_path && !files.contains(path) &&
           (below == files.end() || !below->first.starts_with(path + '/'));
}

void rename(Unpacked& unpacked, const std::string& path, const std::string& due) {
    FileSet& files = unpacked.contents;
    files[due] = std::move(files.extract(path).mapped());
    unpacked.renamed[path] = due;
}

bool is_build_script(const std::string& path) {
    const std::string extension = extension_of(path);
    return is_makefile(path) || extension == ".mk" || extension == ".sh";
}

bool has_module_syntax(const std::string& source) {
    const std::vector<Token> tokens = tokens_of(source, Syntax::javascript);
    for (std::size_t index = 0; index + 1 < tokens.size(); ++index) {
        const Token& next = tokens[index + 1];
        if ((tokens[index] == "import" || tokens[index] == "export") &&
            (index == 0 || tokens[index - 1] != ".") &&
            (next.kind != Token::Kind::symbol || next == "{" || next == "*" || next == ".")) {
            return true;
        }
    }
    return false;
}

bool is_declared_module(const FileSet& files, const std::string& path) {
    for (const std::string& folder : folders_above(path)) {
        const auto description = files.find(folder + "package.json");
        if (description == files.end()) continue;
        const std::vector<Token> tokens = tokens_of(description->second, Syntax::javascript);
        const std::string_view declaration[] = {"\"type\"", ":", "\"module\""};
        return std::search(tokens.begin(), tokens.end(), std::begin(declaration),
                           std::end(declaration)) != tokens.end();
    }
    return false;
}

/// The names that the tools need. A C compiler is told the language, so its files keep theirs.
Renames due_names(const FileSet& files) {
    Renames renames;
    for (const auto& [path, contents] : files) {
        const Syntax syntax = syntax_of(path);
        std::string due = path;
        if (is_cmake_file(path)) {
            due = fs::path(path).replace_filename("CMakeLists.txt");
        } else if (syntax != Syntax::none && syntax != Syntax::c && package_of(path).empty()) {
            // Only Node 22 and later find out for themselves that a .js file is a module.
            const bool is_module = extension_of(path) == ".js" && has_module_syntax(contents) &&
                                   !is_declared_module(files, path);
            due = fs::path(path).replace_extension(is_module ? ".mjs" : extension_of(path));
        }
        if (due != path && is_free(files, due)) renames[path] = due;
    }
    return renames;
}

/// Spells a path in a string as the file is really named.
class PathSpeller {
public:
    PathSpeller(const Unpacked& unpacked, const Renames& renames)
        : wrapper_('/' + unpacked.wrapper), renames_(renames) {
        for (const auto& [path, contents] : unpacked.contents) {
            if (package_of(path).empty()) {
                paths_.emplace(lower_case(fs::path(path).filename().native()), path);
            }
        }
    }

    /// Empty if `written`, in the file `user`, is right as it is or names none of the files.
    std::optional<std::string> respelled(std::string_view written, const std::string& user) const {
        if (written.size() > longest_literal || written.find_first_of("./\\") == written.npos) {
            return std::nullopt;
        }
        std::string text;
        for (const char letter : written) {
            if (letter != '\\' || !text.ends_with('/')) text += letter == '\\' ? '/' : letter;
        }
        const std::size_t start = std::min(text.find_first_not_of("./"), text.size());
        if (start > 0 && (text[0] != '.' || text[start - 1] != '/')) return std::nullopt;
        const bool may_lack_extension = start > 0 && syntax_of(user) == Syntax::javascript;
        for (const std::string_view extension : {"", ".js", ".json"}) {
            if (!extension.empty() && !may_lack_extension) break;
            const std::string whole = text + std::string(extension);
            const auto path = file_for(whole, start, user);
            if (!path) continue;
            std::string real = wrapper_ + *path;
            real = text.substr(0, start) + real.substr(real.size() - (whole.size() - start));
            if (const auto renamed = renames_.find(*path); renamed != renames_.end()) {
                real = fs::path(real).replace_filename(fs::path(renamed->second).filename());
            }
            return real == whole && text == written ? std::nullopt : std::optional(real);
        }
        return std::nullopt;
    }

private:
    /// Prefers an exact match, and then the file that lies there as seen from `user`.
    std::optional<std::string> file_for(const std::string& text, std::size_t start,
                                        const std::string& user) const {
        const std::string tail = '/' + text.substr(start);
        const std::string lower = lower_case(tail);
        auto [at, end] = paths_.equal_range(lower.substr(lower.rfind('/') + 1));
        std::vector<std::string> matches;
        for (int count = 0; at != end && count < most_namesakes; ++at, ++count) {
            if (lower_case(wrapper_ + at->second).ends_with(lower)) matches.push_back(at->second);
        }
        if (matches.empty()) return std::nullopt;
        const std::string near = (fs::path(user).parent_path() / text).lexically_normal();
        return std::ranges::min(matches, {}, [&](const std::string& path) {
            return std::pair(!(wrapper_ + path).ends_with(tail), !equal_ignoring_case(path, near));
        });
    }

    std::string wrapper_;
    const Renames& renames_;
    std::multimap<std::string, std::string> paths_;  ///< by their names in lower case
};

void respell_paths(Unpacked& unpacked, const Renames& renames) {
    const PathSpeller speller(unpacked, renames);
    for (auto& [path, contents] : unpacked.contents) {
        if (syntax_of(path) == Syntax::none || !package_of(path).empty()) continue;
        std::string repaired;
        std::size_t done = 0;
        for (const Token& token : tokens_of(contents, syntax_of(path))) {
            if (token.kind != Token::Kind::string || token.text.starts_with('/')) continue;
            const std::string_view written = token.contents();
            const auto real = speller.respelled(written, path);
            if (!real) continue;
            const std::size_t place = written.data() - contents.data();
            repaired.append(contents, done, place - done).append(*real);
            done = place + written.size();
            add_note(unpacked,
                     "in " + quote(path) + ", " + quote(written) + " is read as " + quote(*real));
        }
        if (done > 0) contents.replace(0, done, repaired);
    }
}

}  // namespace

void repair_java(Unpacked& unpacked) {
    std::vector<std::string> sources;
    for (auto& [path, contents] : unpacked.contents) {
        if (!path.ends_with(".java")) continue;
        make_utf8(contents);
        if (std::string valid = valid_utf8(contents); valid != contents) {
            contents = std::move(valid);
            add_note(unpacked, quote(path) + " is not UTF-8, so its accented letters are lost");
        }
        sources.push_back(path);
    }
    for (const std::string& path : sources) {
        const std::string type = outline_java(unpacked.contents.at(path)).public_type;
        const std::string due = fs::path(path).replace_filename(normal_name(type) + ".java");
        if (type.empty() || !is_free(unpacked.contents, due)) continue;
        rename(unpacked, path, due);
        add_note(unpacked, quote(path) + " is renamed " + quote(due) + ", after its public class");
    }
}

void repair_sources(Unpacked& unpacked) {
    // A bot runs on the class path, where a module's declaration only gets in javac's way.
    std::erase_if(unpacked.contents, [](const auto& file) {
        return fs::path(file.first).filename() == "module-info.java";
    });
    for (auto& [path, contents] : unpacked.contents) {
        if (is_build_script(path)) std::erase(contents, '\r');
        if (syntax_of(path) != Syntax::none || is_build_script(path) || is_cmake_file(path) ||
            path == manifest_name) {
            make_utf8(contents);
        }
    }
    const Renames renames = due_names(unpacked.contents);
    respell_paths(unpacked, renames);
    for (const auto& [path, due] : renames) {
        rename(unpacked, path, due);
        add_note(unpacked, quote(path) + " is renamed " + quote(due) + ", as its tools need");
    }
    if (!renames.empty()) repair_java(unpacked);
}

}  // namespace sungka::arena
