/// Everything that decides a run's games and results, with every default resolved.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "arena/model/contest_plan.hpp"
#include "arena/model/entrant.hpp"
#include "arena/model/sandbox_settings.hpp"
#include "arena/model/scoring.hpp"

namespace sungka::arena {

inline constexpr std::int64_t most_pairs = 1'000'000'000;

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

/// Concurrency, affinity and credentials are not in the Plan, because they cannot change a result.
struct Plan {
    std::string format = "round-robin";  ///< a name in the table of formats
    /// The settings that only the format reads, each as JSON text under its key.
    std::map<std::string, std::string, std::less<>> format_settings;

    Rules rules;
    std::vector<Entrant> entrants;

    std::vector<int> retired;  ///< entrants that are still rated, and no longer paired

    /// The pairs that each pairing plays, unless the format counts them in another way.
    std::int64_t pairs = 0;

    Timing timing;
    std::optional<SandboxSettings> sandbox;
    std::optional<ContestPlan> contest;
    OpeningKind openings = OpeningKind::random;
    int judge_version = 0;  ///< of the search that makes balanced openings; 0 for other kinds
    std::string book_name;
    std::vector<Position> book;
    Scoring scoring = Scoring::game;
    std::string seed;
    RatingSettings rating;

    bool is_retired(int bot) const;

    /// Null for a house bot, and outside a contest.
    const ContestEntry* entry_of(const Entrant& bot) const;

    /// The number of the entry's Entrant, or the number of entrants if it has none.
    int bot_of(const ContestEntry& entry) const;

    /// Whether the bot plays in a contest and is not an entry.
    bool is_house_bot(int bot) const;

    bool is_withdrawn(int bot) const;

    /// The name that others may see: for a contest's entry, its alias.
    const std::string& public_name(int bot) const;
};

}  // namespace sungka::arena
