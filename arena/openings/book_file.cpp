#include "arena/openings/book_file.hpp"

#include <filesystem>
#include <unordered_set>

#include <fmt/core.h>

#include "arena/base/display.hpp"
#include "arena/base/errors.hpp"
#include "arena/base/files.hpp"
#include "arena/base/log.hpp"
#include "arena/model/book_fit.hpp"
#include "engine/text.hpp"

namespace sungka::arena {
namespace {

constexpr std::size_t largest_book = 64 * mebibyte;
constexpr std::size_t longest_line = 16 * kibibyte;
constexpr std::string_view rules_comment = "# rules:";

void compare_rules(const std::string& path, std::string_view stated, const Rules& rules) {
    Rules made_for;
    try {
        made_for = Rules::parse(trim(stated));
    } catch (const InputError&) {
        return;  // an ordinary comment, not a set of rules
    }
    if (same_books_apply(made_for, rules)) return;
    log::warn(fmt::format(
        "{} was made for the rules {}, so its openings may not be balanced under {}. Use {}", path,
        made_for.short_form(), rules.short_form(), book_advice(rules)));
}

}  // namespace

std::string find_book(const std::string& name, const std::string& folder) {
    std::string path = folder.empty() ? name : absolute_path(name, folder);
    if (path_exists(path) && !std::filesystem::is_directory(path)) return path;

    std::vector<std::string_view> choices{"auto", "balanced", "random", "start"};
    for (const Preset& preset : presets()) {
        if (equal_ignoring_case(name, preset.name)) {
            return shipped_path(fmt::format("books/{}.txt", *shipped_book_for(preset.rules)));
        }
        choices.push_back(preset.name);
    }
    throw InputError(
        fmt::format("there is no book {}. Give a file, or {}", quote(name), list_choices(choices)));
}

std::string book_heading(std::string_view command, const Rules& rules) {
    return fmt::format(
        "# {}\n{} {}\n# After each position: the mover's margin for the judge, and the moves.\n",
        printable(command), rules_comment, rules.full_form());
}

std::vector<Position> read_book(const std::string& path, const Rules& rules) {
    std::vector<Position> book;
    std::unordered_set<std::uint64_t> seen;
    std::int64_t repeated = 0;
    read_lines(path, largest_book, longest_line, [&](std::string_view line) {
        if (line.starts_with(rules_comment)) {
            compare_rules(path, line.substr(rules_comment.size()), rules);
        }
        line = trim(line.substr(0, line.find_first_of("#;")));  // a suite's moves follow a ;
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
        log::warn(fmt::format("{}: skipping {}", path, count_of(repeated, "repeated position")));
    }
    return book;
}

}  // namespace sungka::arena
