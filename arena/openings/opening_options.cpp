#include "arena/openings/opening_options.hpp"

#include <fmt/core.h>

#include "arena/base/display.hpp"
#include "arena/model/opening_search.hpp"
#include "arena/openings/book_file.hpp"

namespace sungka::arena {
namespace {

OpeningKind opening_kind(std::string_view name, const Rules& rules, bool is_contest) {
    if (equal_ignoring_case(name, "auto")) {
        // Where relays run on both rows, the mover wins from most random positions, whoever plays.
        return is_contest || rules.relay == Relay::any ? OpeningKind::balanced
                                                       : OpeningKind::random;
    }
    for (const OpeningKind kind :
         {OpeningKind::balanced, OpeningKind::random, OpeningKind::start}) {
        if (equal_ignoring_case(name, name_of(kind))) return kind;
    }
    return OpeningKind::book;
}

}  // namespace

void read_openings(const Settings& settings, Plan& plan) {
    const std::string name = settings.text("openings").value_or("auto");
    plan.openings = opening_kind(trim(name), plan.rules, plan.contest.has_value());
    if (plan.openings == OpeningKind::balanced) plan.judge_version = current_judge_version;
    if (plan.openings != OpeningKind::book) return;
    const Setting& setting = *settings.find("openings");
    plan.book_name = valid_utf8(name.substr(name.rfind('/') + 1));
    plan.book = read_book(
        at_place(setting.label(), [&] { return find_book(name, setting.folder); }), plan.rules);
}

void write_openings(TomlWriter& toml, const Plan& plan, std::string_view book_file) {
    toml.add("openings", plan.openings == OpeningKind::book ? book_file : name_of(plan.openings));
    if (plan.openings != OpeningKind::balanced) return;
    toml.add_comment(fmt::format("The openings follow from the seed and version {} of the judge.",
                                 plan.judge_version));
}

}  // namespace sungka::arena
