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
#include "arena/model/tuning_settings.hpp"

namespace sungka::arena {

/// A match is a round robin of two. A tuning run has its bot twice, once for each side of a step.
enum class Format { round_robin, gauntlet, sprt, swiss, knockout, ladder, tune };

constexpr auto names_of(Format /*format*/) {
    return names("round-robin", "gauntlet", "sprt", "swiss", "knockout", "ladder", "tune");
}

enum class OpeningKind { random, start, book, balanced };

constexpr auto names_of(OpeningKind /*kind*/) {
    return names("random", "start", "book", "balanced");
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

    /// For each pairing. For an SPRT a cap, or 0 for none; for a ladder, for each entrant after the
    /// first; for a tuning run, in all.
    std::int64_t pairs = 0;

    int seeds = 1;             ///< of a gauntlet: its first so many bots play the rest
    int rounds = 0;            ///< of a Swiss
    int batch = 0;             ///< the most pairs that a ladder or a tuning run decides at once
    std::vector<int> retired;  ///< entrants that a ladder still rates, and no longer pairs
    Timing timing;
    std::optional<SandboxSettings> sandbox;
    std::optional<ContestRoll> contest;
    OpeningKind openings = OpeningKind::random;
    int judge_version = 0;  ///< of the search that makes balanced openings; 0 for other kinds
    std::string book_name;
    std::vector<Position> book;
    Scoring scoring = Scoring::game;
    std::string seed;
    RatingSettings rating;
    SprtSettings sprt;
    TuningSettings tuning;
};

}  // namespace sungka::arena
