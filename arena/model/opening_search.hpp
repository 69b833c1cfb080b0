/// The search for one balanced opening, which a slot runs as a job, like a pair.
#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>

#include <sungka/position.hpp>

namespace sungka::arena {

/// Increase this whenever a seed would give different balanced openings: after a change to Sigay's
/// search or weights, to the candidates, or to the standards.
inline constexpr int current_judge_version = 1;

/// A run takes the results of its searches in this order.
struct SearchId {
    int standard = 0;        ///< an index into `opening_standards`
    std::int64_t index = 0;  ///< from 0 for each standard

    // NOLINTNEXTLINE(modernize-use-nullptr): the implied comparison with 0 is not a pointer
    auto operator<=>(const SearchId&) const = default;
};

/// The result depends on these fields alone.
struct OpeningSearch {
    SearchId id;
    Rules rules;
    std::uint64_t seed = 0;
    int judge_version = current_judge_version;
};

struct BookOpening {
    Position position;
    double margin = 0;  ///< the mover's, as the judge estimates it
    std::string moves;  ///< from the start, separated by blanks
};

struct SearchResult {
    SearchId id;
    std::optional<BookOpening> opening;  ///< empty if the search gave up
};

/// An opening of a run, with the search that found it.
struct FoundOpening {
    SearchId id;
    BookOpening opening;
};

}  // namespace sungka::arena
