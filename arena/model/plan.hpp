/// Everything that decides a run's games and results, with every default resolved.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "arena/model/contest_roll.hpp"
#include "arena/model/entrant.hpp"
#include "arena/model/sandbox_settings.hpp"
#include "arena/model/scoring.hpp"
#include "arena/model/sprt_settings.hpp"

namespace sungka::arena {

/// A match is a round robin of two.
enum class Format { round_robin, gauntlet, sprt };

constexpr auto names_of(Format /*format*/) {
    return names("round-robin", "gauntlet", "sprt");
}

enum class OpeningKind { random, start, book };

constexpr auto names_of(OpeningKind /*kind*/) {
    return names("random", "start", "book");
}

/// How results become ratings. Ratings average 0 unless there is an anchor.
struct RatingSettings {
    std::map<std::string, double> anchors;  ///< by the bot's name
    double first_mover = 0;
    bool fit_first_mover = false;
};

/// Concurrency, affinity and credentials are no part of it: they cannot change a result.
struct Plan {
    Format format = Format::round_robin;
    Rules rules;
    std::vector<Entrant> entrants;
    std::int64_t pairs = 0;  ///< for each pairing; for an SPRT a cap, or 0 for none
    Timing timing;
    std::optional<SandboxSettings> sandbox;
    std::optional<ContestRoll> contest;
    OpeningKind openings = OpeningKind::random;
    std::string book_name;
    std::vector<Position> book;
    Scoring scoring = Scoring::game;
    std::string seed;
    RatingSettings rating;
    SprtSettings sprt;
};

}  // namespace sungka::arena
