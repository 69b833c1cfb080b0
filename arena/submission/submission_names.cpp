#include "arena/submission/submission_names.hpp"

#include <fnmatch.h>
#include <utf8proc.h>

#include <algorithm>
#include <filesystem>
#include <memory>

#include "arena/base/display.hpp"
#include "engine/text.hpp"

namespace sungka::arena {
namespace {

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> choices) {
    return std::ranges::count(choices, word) > 0;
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
                                        "__pycache__", "venv", "cmakefiles"});
}

bool is_own_run(std::string_view folder, std::string_view name) {
    const char* const dated = "[0-9][0-9][0-9][0-9]-[0-9][0-9]-[0-9][0-9]-[0-9]*-[a-z]*";
    return folder == "runs" && ::fnmatch(dated, std::string(name).c_str(), 0) == 0;
}

bool is_archive(std::string_view path) {
    const std::string extension = extension_of(path);
    return extension.starts_with(".tar.") ||
           is_one_of(extension, {".zip", ".tar", ".tgz", ".tbz", ".tbz2", ".txz", ".tzst"});
}

bool is_document(std::string_view path) {
    const std::string extension = extension_of(path);
    const std::string stem = std::filesystem::path(lower_case(path)).stem();
    return is_one_of(extension, {".pdf", ".doc", ".docx", ".odt", ".rtf", ".md", ".html"}) ||
           (is_one_of(extension, {"", ".txt"}) &&
            is_one_of(stem, {"readme", "license", "report", "comments"}));
}

}  // namespace sungka::arena
