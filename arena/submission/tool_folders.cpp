#include "arena/submission/tool_folders.hpp"

#include <algorithm>

#include "arena/submission/file_walk.hpp"
#include "arena/submission/submission_names.hpp"
#include "engine/text.hpp"

namespace sungka::arena {
namespace {

/// Paths below the tool's folder. A star stands for any ending.
constexpr std::string_view marks[] = {
    "pyvenv.cfg",          "bin/activate",   "scripts/activate", "scripts/activate.bat",
    "lib/site-packages/*", "cmakecache.txt", "cachedir.tag",     "maven-status/*"};
constexpr std::string_view conda_mark = "conda-meta/*";

/// What a tool adds to a project's own folder, as `python -m venv .` and `cmake .` do.
constexpr std::string_view additions[] = {
    "pyvenv.cfg",       "bin/activate",       "bin/pip",        "bin/python",
    "scripts/activate", "scripts/pip",        "scripts/python", "lib64",
    "lib/python",       "lib/site-packages/", "cmakecache.txt", "cmake_install.cmake"};

/// The length of the folder that `mark` marks in `path`, which is in lower case.
std::optional<std::size_t> marked_length(const std::string& path, std::string_view mark) {
    const bool is_start = mark.ends_with('*');
    if (is_start) mark.remove_suffix(1);
    const std::size_t place = ('/' + path).find('/' + std::string(mark));
    const bool found =
        place != std::string::npos && (is_start || place + mark.size() == path.size());
    return found ? std::optional(place) : std::nullopt;
}

}  // namespace

void ToolFolders::notice(const std::string& path) {
    const std::string lower = lower_case(path);
    for (const std::string_view mark : marks) {
        if (const auto length = marked_length(lower, mark)) marked_.insert(path.substr(0, *length));
    }
    if (const auto length = marked_length(lower, conda_mark))
        conda_.insert(path.substr(0, *length));

    if (const auto length = marked_length(lower, "lib/python*");
        length && lower.find("/site-packages/", *length) != std::string::npos) {
        marked_.insert(path.substr(0, *length));
    }

    const std::size_t name = lower.rfind('/') + 1;
    const Syntax syntax = syntax_of(path);
    // CMake writes headers and sources in its own folder too, so they do not show a project.
    if ((syntax != Syntax::none && syntax != Syntax::c) || lower.substr(name) == "cmakelists.txt" ||
        lower.substr(name) == "sungka.toml") {
        projects_.insert(path.substr(0, name));
    }
}

std::vector<std::string> ToolFolders::settle() {
    std::ranges::set_difference(marked_, projects_, std::inserter(whole_, whole_.end()));
    whole_.insert(conda_.begin(), conda_.end());
    whole_.erase("");
    std::vector<std::string> outermost;
    for (const std::string& folder : whole_) {
        if (outermost.empty() || !folder.starts_with(outermost.back())) outermost.push_back(folder);
    }
    return outermost;
}

bool ToolFolders::hold(const std::string& path) const {
    for (std::size_t length = 0, depth = 0; depth < deepest_path; ++depth) {
        const std::string folder = path.substr(0, length);
        if (whole_.contains(folder)) return true;
        if (marked_.contains(folder)) {
            const std::string rest = lower_case(path.substr(length));
            const auto begins_rest = [&](std::string_view start) {
                return rest.starts_with(start);
            };
            if (std::ranges::any_of(additions, begins_rest)) return true;
        }
        length = path.find('/', length) + 1;
        if (length == 0) break;
    }
    return false;
}

}  // namespace sungka::arena
