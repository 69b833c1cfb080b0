#include "arena/submission/source_key.hpp"

#include <algorithm>
#include <filesystem>

#include "arena/base/digest.hpp"
#include "arena/base/files.hpp"
#include "arena/submission/plain_code.hpp"
#include "arena/submission/submission_files.hpp"
#include "arena/submission/submission_names.hpp"
#include "engine/text.hpp"

namespace sungka::arena {
namespace {

namespace fs = std::filesystem;

/// More than this is compared as data, because reading it as code takes many times the memory.
constexpr std::size_t most_code = 8 * mebibyte;

bool is_text(const std::string& contents) {
    return contents.find('\0') == std::string::npos;
}

/// For data, and for a language that the host added: indentation may matter, and line ends do not.
std::string plain_data(const std::string& contents) {
    if (!is_text(contents)) return contents;
    std::string plain;
    std::string_view rest = contents;
    if (rest.starts_with("\ufeff")) rest.remove_prefix(3);
    while (!rest.empty()) {
        const std::string_view line = rest.substr(0, rest.find('\n'));
        rest.remove_prefix(std::min(line.size() + 1, rest.size()));
        if (trim(line).empty()) continue;
        plain.append(line.substr(0, line.find_last_not_of(" \t\r") + 1)) += '\n';
    }
    return plain;
}

/// Whether it may be data that the code opens by a name that it computes.
bool may_be_read(const std::string& path, const std::string& contents) {
    const std::string name = lower_case(fs::path(path).filename().native());
    const auto begins_name = [&](std::string_view word) { return name.starts_with(word); };
    constexpr std::string_view writings[] = {"readme", "read_me",   "read me", "notes", "license",
                                             "author", "changelog", "todo",    "report"};
    return is_data(path) && !is_build_product(path, contents) && !name.ends_with(".log") &&
           !name.ends_with(".bak") && std::ranges::none_of(writings, begins_name);
}

template <class Texts>
std::string hash_of_all(const Texts& texts) {
    std::string all;
    for (const std::string& text : texts) all += text;
    return sha256(all);
}

}  // namespace

std::string source_key(const FileSet& files, bool with_build_files) {
    const OwnNames names(files);
    std::size_t code_size = 0;
    for (const auto& [path, contents] : files) {
        if (syntax_of(path) != Syntax::none) code_size += contents.size();
    }
    std::map<std::string, PlainCode> plain;
    std::set<std::string> referred;
    for (const auto& [path, contents] : files) {
        const bool builds = with_build_files && (is_makefile(path) || is_cmake_file(path));
        if (syntax_of(path) == Syntax::none && !builds) continue;
        const PlainCode& code = plain[path] = code_size <= most_code
                                                  ? plain_code(path, contents, names)
                                                  : PlainCode{plain_data(contents)};
        referred.insert(code.references.begin(), code.references.end());
    }
    for (const auto& [path, contents] : files) {
        const bool is_named = referred.contains(OwnNames::name_of_file(path)) &&
                              !is_document(path) && path != manifest_name &&
                              !is_build_product(path, contents);
        if (!plain.contains(path) && (is_named || may_be_read(path, contents))) {
            plain[path] = {plain_data(contents)};
        }
    }

    // A reference counts as the contents of what it names, so `import weak` and `import strong`
    // differ, whatever the two files are called.
    std::map<std::string, std::multiset<std::string>> named;
    for (const auto& [path, code] : plain) {
        if (code.text.empty()) continue;
        const std::string hash = sha256(code.text);
        // The place tells apart the classes of one Java file.
        int place = 0;
        for (const std::string& name : names.names_of(path)) {
            named[name].insert(hash + std::to_string(place++));
        }
    }
    std::map<std::string, std::string> labels;
    for (const auto& [name, hashes] : named) labels[name] = hash_of_all(hashes).substr(0, 16);
    std::multiset<std::string> hashes;
    for (const auto& [path, code] : plain) {
        std::string text = code.text;
        for (const std::string& name : code.references) text += labels[name] + ' ';
        if (!text.empty()) hashes.insert(sha256(text));
    }
    return hash_of_all(hashes);
}

std::string program_key(const Unpacked& source) {
    const auto is_only_read_by_people = [&](const std::string& path) {
        const std::string name = fs::path(path).filename();
        const auto names_it = [&](const auto& file) {
            return syntax_of(file.first) != Syntax::none &&
                   file.second.find(name) != std::string::npos;
        };
        return is_document(path) && (lower_case(name).starts_with("readme") ||
                                     std::ranges::none_of(source.contents, names_it));
    };
    std::string hashes =
        sha256(source.manifest.entry.value_or("")) + sha256(source.manifest.language.value_or(""));
    for (const auto& [path, contents] : source.contents) {
        if (path != manifest_name && !is_only_read_by_people(path))
            hashes += sha256(path) + sha256(contents);
    }
    return sha256(hashes);
}

std::string starter_with(const std::string& key) {
    static const std::map<std::string, std::string> starters = [] {
        std::map<std::string, std::string> by_key;
        std::error_code missing;
        for (const auto& folder : fs::directory_iterator(shipped_path("starters"), missing)) {
            std::vector<std::string> notes;
            by_key[source_key(read_submitted(folder.path(), {}, notes))] = folder.path().filename();
        }
        return by_key;
    }();
    const auto starter = starters.find(key);
    return starter == starters.end() ? "" : starter->second;
}

}  // namespace sungka::arena
