#include "arena/config/book_file.hpp"

#include <algorithm>
#include <filesystem>
#include <unordered_set>

#include <fmt/core.h>

#include "arena/base/display.hpp"
#include "arena/base/errors.hpp"
#include "arena/base/files.hpp"
#include "arena/base/log.hpp"
#include "engine/text.hpp"

namespace sungka::arena {
namespace {

constexpr std::size_t largest_book = 64 * mebibyte;
constexpr std::size_t longest_line = 16 * kibibyte;

}  // namespace

std::string find_book(const std::string& name, const std::string& folder) {
    std::string path = folder.empty() ? name : absolute_path(name, folder);
    if (path_exists(path) && !std::filesystem::is_directory(path)) return path;

    std::vector<std::string> known;
    std::error_code none_shipped;
    for (const auto& entry :
         std::filesystem::directory_iterator(shipped_path("books"), none_shipped)) {
        if (entry.path().extension() != ".txt") continue;
        if (equal_ignoring_case(name, entry.path().stem().native())) return entry.path();
        known.push_back(entry.path().stem());
    }
    std::ranges::sort(known);
    known.insert(known.begin(), {"random", "start"});
    const std::vector<std::string_view> choices(known.begin(), known.end());
    throw InputError(
        fmt::format("there is no book {}. Give a file, or {}", quote(name), list_choices(choices)));
}

std::vector<Position> read_book(const std::string& path, const Rules& rules) {
    std::vector<Position> book;
    std::unordered_set<std::uint64_t> seen;
    std::int64_t repeated = 0;
    read_lines(path, largest_book, longest_line, [&](std::string_view line) {
        line = trim(line.substr(0, line.find('#')));
        if (line.empty()) return;
        const Position opening = Position::parse(rules, line);
        if (opening.over()) throw InputError("this game is already over");
        if (seen.insert(opening.hash()).second) {
            book.push_back(opening);
        } else {
            ++repeated;
        }
    });
    if (book.empty()) throw InputError(path + " holds no position");
    if (repeated > 0) {
        log::warn(
            fmt::format("{}: passing over {}", path, count_of(repeated, "repeated position")));
    }
    return book;
}

}  // namespace sungka::arena
