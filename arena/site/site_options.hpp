/// What a run's site shows. The choices are kept in the run's folder, outside the site, so that a
/// later report or resume makes the same site.
#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>

#include "arena/base/files.hpp"

namespace sungka::arena {

struct SiteOptions {
    std::string title;  ///< empty for one made from the plan

    /// The games up to this id have replays. If it is empty, games get replays until those reach a
    /// size limit.
    std::optional<std::int64_t> replays;
    std::set<std::int64_t> asked_games;  ///< these have replays in any case

    /// The defaults, if none are kept. Throws InputError for a damaged file.
    static SiteOptions of_run(const std::string& run_folder);
    void keep_for(const std::string& run_folder, Readers readers) const;
};

}  // namespace sungka::arena
