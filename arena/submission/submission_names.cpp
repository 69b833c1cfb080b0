#include "arena/submission/submission_names.hpp"

#include <fnmatch.h>
#include <utf8proc.h>

#include <algorithm>
#include <cctype>
#include <filesystem>
#include <memory>

#include "arena/base/display.hpp"
#include "engine/text.hpp"

namespace sungka::arena {
namespace {

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> choices) {
    return std::ranges::count(choices, word) > 0;
}

std::string lower_name(std::string_view path) {
    return lower_case(path.substr(path.rfind('/') + 1));
}

bool is_tool_settings(std::string_view path) {
    return is_one_of(extension_of(path), {".iml", ".sln", ".vcxproj", ".filters", ".cbp", ".gradle",
                                          ".kts", ".lock", ".sh", ".bat", ".cmd", ".ipynb"}) ||
           is_one_of(lower_name(path), {"sungka.toml", "cargo.toml", "pyproject.toml", "pom.xml",
                                        "package.json", "package-lock.json", "requirements.txt",
                                        "manifest.mf", "gradlew", "mvnw", "dockerfile"});
}

}  // namespace

std::string normal_name(std::string_view name) {
    const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> composed(
        utf8proc_NFC(reinterpret_cast<const utf8proc_uint8_t*>(valid_utf8(name).c_str())),
        std::free);
    if (!composed) throw std::bad_alloc();
    return reinterpret_cast<const char*>(composed.get());
}

std::string extension_of(std::string_view path) {
    const std::filesystem::path name = lower_case(path);
    const std::string last = name.extension();
    const bool compressed =
        is_one_of(last, {".gz", ".bz2", ".xz", ".zst", ".lz", ".lz4", ".lzma", ".z"});
    return compressed && name.stem().extension() == ".tar" ? ".tar" + last : last;
}

bool is_junk(std::string_view name) {
    return name.starts_with('.') || name.ends_with('~') ||
           is_one_of(lower_case(name), {"__macosx", "thumbs.db", "desktop.ini", "icon\r",
                                        "__pycache__", "venv", "cmakefiles", "spar.py"});
}

bool is_own_run(std::string_view folder, std::string_view name) {
    const char* const dated = "[0-9][0-9][0-9][0-9]-[0-9][0-9]-[0-9][0-9]-[0-9]*-[a-z]*";
    return folder == "runs" && ::fnmatch(dated, std::string(name).c_str(), 0) == 0;
}

bool is_archive(std::string_view path) {
    const std::string extension = extension_of(path);
    return extension.starts_with(".tar.") ||
           is_one_of(extension, {".zip", ".jar", ".tar", ".tgz", ".tbz", ".tbz2", ".txz", ".tzst"});
}

bool is_document(std::string_view path) {
    const std::string extension = extension_of(path);
    const std::string stem = std::filesystem::path(lower_case(path)).stem();
    return is_one_of(extension, {".pdf", ".doc", ".docx", ".odt", ".rtf", ".md", ".html"}) ||
           (is_one_of(extension, {"", ".txt"}) &&
            is_one_of(stem, {"readme", "license", "report", "comments"}));
}

bool is_attachment(std::string_view path) {
    return is_document(path) ||
           is_one_of(extension_of(path),
                     {".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp", ".heic", ".bmp", ".mp4",
                      ".mov", ".ppt", ".pptx", ".odp", ".xlsx", ".pages", ".tex", ".rst", ".htm"});
}

Syntax syntax_of(std::string_view path) {
    const std::string extension = extension_of(path);
    if (is_header(path) || is_one_of(extension, {".c", ".cpp", ".cc", ".cxx", ".c++"})) {
        return Syntax::c;
    }
    if (is_one_of(extension, {".js", ".mjs", ".cjs"})) return Syntax::javascript;
    if (extension == ".java") return Syntax::java;
    if (extension == ".py") return Syntax::python;
    return extension == ".rs" ? Syntax::rust : Syntax::none;
}

bool is_header(std::string_view path) {
    return is_one_of(extension_of(path), {".h", ".hpp", ".hh", ".hxx", ".inl", ".ipp", ".tpp"});
}

bool is_makefile(std::string_view path) {
    return is_one_of(lower_name(path), {"makefile", "gnumakefile"});
}

bool is_cmake_file(std::string_view path) {
    return lower_name(path) == "cmakelists.txt";
}

bool is_compiled(std::string_view path) {
    return is_one_of(extension_of(path), {".o", ".obj", ".a", ".so", ".dll", ".dylib", ".exe",
                                          ".out", ".class", ".pyc", ".gch", ".pdb"});
}

bool is_data(std::string_view path) {
    return syntax_of(path) == Syntax::none && !is_attachment(path) && !is_archive(path) &&
           !is_makefile(path) && !is_cmake_file(path) && !is_compiled(path) &&
           !is_tool_settings(path);
}

bool looks_unused(std::string_view path) {
    std::string word;
    std::string word_before;
    char previous = ' ';
    for (const char letter : std::string(path) + ' ') {
        const bool is_letter = std::isalpha(static_cast<unsigned char>(letter)) != 0;
        const bool begins_word = letter >= 'A' && letter <= 'Z' && previous >= 'a';
        if (!is_letter || begins_word) {
            // IDEs put a new Java project in the package org.example or com.example.
            const bool is_domain =
                word == "example" && is_one_of(word_before, {"org", "com", "net"});
            if (!is_domain &&
                is_one_of(lower_case(word),
                          {"old", "backup", "backups", "bak", "copy", "archive", "legacy", "unused",
                           "previous", "deprecated", "test", "tests", "spec", "example", "examples",
                           "bench", "benches", "benchmark"})) {
                return true;
            }
            word_before = word;
            word.clear();
        }
        if (is_letter) word += letter;
        previous = letter;
    }
    return false;
}

std::vector<std::string> folders_above(const std::string& path) {
    std::vector<std::string> folders;
    for (std::size_t length = path.size(); length > 0; --length) {
        if (path[length - 1] == '/') folders.push_back(path.substr(0, length));
    }
    folders.emplace_back();
    return folders;
}

}  // namespace sungka::arena
