/// Parses a PGN file, of any game and from any tool, into the tags and results that ratings need.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <string>

#include "arena/model/names.hpp"

namespace sungka::arena {

/// The tags from `rules` on are our own. They have our meaning only in a game whose variant is
/// `pgn_variant`.
enum class PgnTag {
    event,
    white,
    black,
    result,
    variant,
    rules,
    opening,
    opening_source,
    pair,
    margin,
    scoring,
    white_identity,
    black_identity,
    white_files,
    black_files,
    white_late_files,
    black_late_files,
    white_forfeit,
    black_forfeit,
};

constexpr auto names_of(PgnTag /*tag*/) {
    return names("Event", "White", "Black", "Result", "Variant", "Rules", "Opening",
                 "OpeningSource", "Pair", "Margin", "Scoring", "WhiteIdentity", "BlackIdentity",
                 "WhiteFiles", "BlackFiles", "WhiteLateFiles", "BlackLateFiles", "WhiteForfeit",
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
    bool has_tags = true;     ///< false for moves and a result that follow no tags
    bool has_open_comment = false;  ///< it was cut short inside a comment

    bool is_sungka() const {
        const auto& variant = (*this)[PgnTag::variant];
        return variant && (variant == pgn_variant || equal_ignoring_case(*variant, pgn_variant));
    }
    const std::optional<std::string_view>& operator[](PgnTag tag) const {
        return tags[static_cast<int>(tag)];
    }
};

/// A game's text is valid only until `take` returns. Throws InputError, with the file and the line.
/// Without `encoding`, the bytes are passed on as they are.
void read_pgn(const std::string& path, const std::function<void(const PgnGame&)>& take,
              const std::optional<std::string>& encoding = std::nullopt);

}  // namespace sungka::arena
