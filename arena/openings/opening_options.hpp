/// The flag that chooses a run's openings.
#pragma once

#include "arena/model/plan.hpp"
#include "arena/options/settings.hpp"
#include "arena/options/toml_writer.hpp"

namespace sungka::arena {

inline constexpr OptionSpec openings_flag{
    "openings", "auto|balanced|random|start|BOOK",
    "auto (the default) is balanced under relay=any and in a contest, and otherwise random; "
    "BOOK is a file or a shipped book's name"};

/// `plan.rules` must already be set, and `plan.contest` too for a contest.
void read_openings(const Settings& settings, Plan& plan);

/// `book_file` is where the caller writes the plan's book, if it has one.
void write_openings(TomlWriter& toml, const Plan& plan, std::string_view book_file);

}  // namespace sungka::arena
