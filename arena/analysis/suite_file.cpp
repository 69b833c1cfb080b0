#include "arena/analysis/suite_file.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <sungka/game.hpp>

#include "arena/base/errors.hpp"
#include "arena/base/files.hpp"
#include "arena/base/lines.hpp"
#include "arena/base/log.hpp"
#include "arena/model/book_fit.hpp"
#include "engine/text.hpp"

namespace sungka::arena {
namespace {

constexpr std::size_t largest_suite = 16 * mebibyte;
constexpr std::size_t longest_suite_line = 16 * kibibyte;

/// Windows PowerShell and Notepad may write UTF-16, which then has a byte-order mark.
std::string suite_text(const std::string& path) {
    std::string bytes;
    read_in_pieces(path, [&](std::string_view piece) {
        if ((bytes += piece).size() <= largest_suite) return;
        throw InputError(
            fmt::format("{} is larger than the limit of {} MiB", path, largest_suite / mebibyte));
    });
    if (!bytes.starts_with("\xff\xfe") && !bytes.starts_with("\xfe\xff")) return bytes;
    if (auto text = decoded(std::move(bytes), "UTF-16")) return std::move(*text);
    throw InputError(path + " is not text. Save it as UTF-8");
}

/// The value of a comment such as `# rules: VALUE`.
std::optional<std::string_view> labelled(std::string_view line, std::string_view label) {
    const std::size_t colon = line.find(':');
    if (!line.starts_with('#') || colon == std::string_view::npos ||
        !equal_ignoring_case(trim(line.substr(1, colon - 1)), label)) {
        return std::nullopt;
    }
    const std::string_view value = line.substr(colon + 1);
    return trim(value.substr(0, value.find('#')));
}

/// People type a blank after a comma, which the position notation does not allow.
std::string closed_up(std::string_view position) {
    const auto is_separator = [](char letter) { return letter == ',' || letter == '/'; };
    std::string text;
    Words words(position);
    for (auto word = words.next(); !word.empty(); word = words.next()) {
        if (!text.empty() && !is_separator(text.back()) && !is_separator(word[0])) text += ' ';
        text += word;
    }
    return text;
}

SuitePosition parse_suite_line(std::string_view line, const Rules& rules) {
    std::string text = lower_case(line);
    std::ranges::replace(text, ';', ' ');
    const std::size_t mark = text.find("bm");
    if (mark == std::string::npos)
        throw InputError("a line needs a position and its right moves, as in: POSITION; bm 4 6");
    SuitePosition entry{Position::parse(rules, closed_up(text.substr(0, mark)))};
    if (entry.position.over()) throw InputError("this game is already over");
    std::replace(text.begin() + mark, text.end(), ',', ' ');
    Words moves(std::string_view(text).substr(mark + 2));
    for (auto word = moves.next(); !word.empty(); word = moves.next()) {
        const auto move = static_cast<Move>(whole_number("a move after bm", word, 1, rules.holes));
        Game(entry.position).play(move);
        entry.right.push_back(move);
    }
    if (entry.right.empty()) throw InputError("no move follows bm");
    return entry;
}

}  // namespace

std::string find_suite(const std::string& name) {
    if (path_exists(name) && !is_folder(name)) return name;
    std::vector<std::string_view> choices;
    for (const Preset& preset : presets()) {
        if (preset.rules.rounds > 1) continue;
        if (equal_ignoring_case(name, preset.name))
            return shipped_path(fmt::format("suites/{}.txt", preset.name));
        choices.push_back(preset.name);
    }
    throw InputError(fmt::format("there is no suite {}. Give a file, or {}", quote(name),
                                 list_choices(choices)));
}

std::vector<SuitePosition> read_suite(const std::string& path, const std::optional<Rules>& rules) {
    std::string text = suite_text(path);
    if (text.find('\n') == std::string::npos) std::ranges::replace(text, '\r', '\n');
    std::vector<SuitePosition> suite;
    Rules in_force = rules.value_or(Rules{});
    std::string grade;
    int number = 0;
    const auto take_rules = [&](const Rules& stated) {
        if (!rules && stated != in_force && !suite.empty())
            throw InputError("the positions above have other rules, and a suite has only one set");
        if (!rules) in_force = stated;
        if (same_books_apply(stated, in_force)) return;
        log::warn(
            fmt::format("{} was made for the rules {}, so its moves may not be right under {}",
                        path, stated.short_form(), in_force.short_form()));
    };
    const auto source = [&](const TextVisitor& visit) { visit(text); };
    for_each_line(path, source, longest_suite_line, [&](std::string_view line) {
        ++number;
        line = trim(line);
        if (const auto stated = labelled(line, "rules")) take_rules(Rules::parse(*stated));
        if (const auto stated = labelled(line, "grade")) grade = *stated;
        line = trim(line.substr(0, line.find('#')));
        if (line.empty()) return;
        SuitePosition& entry = suite.emplace_back(parse_suite_line(line, in_force));
        entry.line = number;
        entry.grade = grade;
    });
    if (suite.empty()) throw InputError(path + " holds no position");
    return suite;
}

}  // namespace sungka::arena
