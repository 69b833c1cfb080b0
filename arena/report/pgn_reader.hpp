/// Cuts a PGN file, of any game and from any tool, into the tags and results that ratings need.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <string>

#include "arena/model/names.hpp"

namespace sungka::arena {

/// From `rules` on they are our own, and mean what we take them for only under `pgn_variant`.
enum class PgnTag {
    event,
    white,
    black,
    result,
    variant,
    rules,
    opening,
    pair,
    margin,
    scoring,
    white_identity,
    black_identity,
    white_forfeit,
    black_forfeit,
};

constexpr auto names_of(PgnTag /*tag*/) {
    return names("Event", "White", "Black", "Result", "Variant", "Rules", "Opening", "Pair",
                 "Margin", "Scoring", "WhiteIdentity", "BlackIdentity", "WhiteForfeit",
                 "BlackForfeit");
}

inline constexpr std::string_view pgn_variant = "sungka";

/// By White's points, in halves.
inline constexpr auto pgn_results = names("0-1", "1/2-1/2", "1-0");
inline constexpr std::string_view pgn_no_result = "*";

struct PgnGame {
    std::int64_t line = 0;  ///< where it begins
    std::array<std::optional<std::string_view>, names_of(PgnTag{}).size()> tags;
    std::string_view moves;   ///< of our own variant only: the main line, without its comments
    std::string_view ending;  ///< the result after the moves; empty if there is none

    const auto& operator[](PgnTag tag) const { return tags[static_cast<int>(tag)]; }
};

/// A game's text lasts until `take` returns. Throws InputError, with the file and the line.
void read_pgn(const std::string& path, const std::function<void(const PgnGame&)>& take);

}  // namespace sungka::arena
