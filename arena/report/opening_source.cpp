#include "arena/report/opening_source.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "arena/base/digest.hpp"
#include "arena/base/display.hpp"

namespace sungka::arena {
namespace {

std::string digest_of(const std::vector<Position>& book) {
    std::vector<std::string> lines;
    lines.reserve(book.size());
    for (const Position& position : book) lines.push_back(position.fen() + '\n');
    std::ranges::sort(lines);
    std::string text;
    for (const std::string& line : lines) text += line;
    return sha256(text).substr(0, 16);
}

}  // namespace

std::string opening_source(const Plan& plan) {
    const std::string_view kind = name_of(plan.openings);
    if (plan.openings == OpeningKind::balanced) {
        return fmt::format("{} {}", kind, plan.judge_version);
    }
    if (plan.openings != OpeningKind::book) return std::string(kind);
    return fmt::format("{} {} {}", kind, digest_of(plan.book), printable(plan.book_name));
}

bool is_same_source(std::string_view left, std::string_view right) {
    Words lefts(left);
    Words rights(right);
    return equal_ignoring_case(lefts.next(), rights.next()) && lefts.next() == rights.next();
}

std::string describe_source(std::string_view source) {
    Words words(source);
    const std::string_view kind = words.next();
    const std::string_view detail = words.next();
    if (kind == name_of(OpeningKind::book)) {
        return printable(fmt::format("the book {} ({})", words.rest(), detail.substr(0, 6)));
    }
    if (kind == name_of(OpeningKind::balanced)) {
        return printable(fmt::format("balanced openings (judge version {})", detail));
    }
    return kind == name_of(OpeningKind::start) ? "the start" : printable(source) + " openings";
}

}  // namespace sungka::arena
