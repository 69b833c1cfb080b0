/// What a hosted contest stores: people, teams, uploads, versions, pairs and finals.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include "arena/base/moment.hpp"
#include "arena/model/records.hpp"

namespace sungka::arena {

/// The ids of the two links that are no contestant's.
inline constexpr const char* host_id = "host";
inline constexpr const char* invitation_id = "invitation";

struct Person {
    std::string id;
    std::string name;
    std::optional<int> team;  ///< empty for the host and the invitation
    std::string token;
    bool enrolled = true;  ///< someone who leaves the roster keeps their link, for a return
    std::optional<Moment> signed_in;
};

struct Team {
    int id = 0;  ///< from 1
    std::string name;
    std::string alias;
    bool alias_is_hosts = false;     ///< so no upload changes it
    std::optional<Moment> deadline;  ///< its own
    bool withdrawn = false;
    bool from_folder = false;  ///< it came from the folder of submissions, and needs no member
    std::optional<std::int64_t> pinned;
    std::optional<int> storage_mb;  ///< its own limit
};

enum class Verdict { none, passed, rejected };

struct Upload {
    std::int64_t id = 0;
    int team = 0;
    std::string sender;
    std::string filename;
    std::string folder;  ///< the name of the folder that holds the file
    std::string sha256;
    std::int64_t bytes = 0;
    Moment received;

    Verdict verdict = Verdict::none;
    std::optional<int> bot;  ///< its version, if it passed
    std::string rejection;
    std::string language;
    std::string source_key;
    std::string starter;
};

/// One distinct program of a team.
struct Version {
    int bot = 0;  ///< its number among the run's bots, after the house bots
    int team = 0;
    int number = 0;  ///< from 1, within the team
    std::string program_key;
    std::int64_t bytes = 0;
    std::optional<Moment> released;  ///< when the quota let it play
};

enum class PairKind { ladder, practice, milestone, final };

constexpr auto names_of(PairKind /*kind*/) {
    return names("ladder", "practice", "milestone", "final");
}

/// A final's pairs are numbered from this times the final's number, so all games share one set of
/// ids.
inline constexpr std::int64_t pairs_for_each_final = 500'000'000;

/// A pair without its moves.
struct PairRow {
    std::int64_t order = 0;  ///< rises as pairs are stored
    std::int64_t number = 0;
    PairKind kind = PairKind::ladder;
    std::array<int, 2> bots{};  ///< the first is South in the first game
    Moment time;
    std::array<std::optional<int>, 2> margins;             ///< South's, by game
    std::array<std::array<Termination, 2>, 2> forfeits{};  ///< by game, then by side
    std::uint64_t opening = 0;                             ///< as in PairOutcome
    std::array<std::uint64_t, 2> courses{};

    std::int64_t game_id(int leg) const { return 2 * number - 1 + leg; }
    int bot_at(int leg, int side) const { return bots[leg ^ side]; }
    int final_number() const { return static_cast<int>(number / pairs_for_each_final); }
};

/// A program's pairs so far in one milestone.
struct MilestoneTry {
    std::string milestone;  ///< the name of its stream of openings
    std::string program_key;
    std::int64_t pairs = 0;
    std::int64_t quarters = 0;  ///< a pair that is won gives four
};

struct Practice {
    std::int64_t id = 0;
    int team = 0;
    std::int64_t upload = 0;
    std::array<int, 2> bots{};  ///< the team's own is first
    Moment requested;
    std::optional<std::int64_t> pair;  ///< once it is played
};

struct RatedBot {
    std::int64_t games = 0;
    std::int64_t wins = 0;
    std::int64_t draws = 0;
    std::int64_t losses = 0;
    double elo = 0;
    double error95 = 0;
    std::string bound;  ///< "", ">" or "<"
    int group = 0;
};

enum class FinalState { waiting, playing, finished, abandoned, failed };

constexpr auto names_of(FinalState /*state*/) {
    return names("waiting", "playing", "finished", "abandoned", "failed");
}

struct Final {
    int number = 0;  ///< from 1
    FinalState state = FinalState::waiting;
    bool trial = false;  ///< it was asked for before some team's deadline
    Moment requested;
    std::optional<std::int64_t> planned_games;
    std::string problem;

    bool is_open() const { return state <= FinalState::playing; }
};

struct FinalEntry {
    int team = 0;
    std::string submission;  ///< its id in the final's run
    std::int64_t upload = 0;
    std::optional<int> bot;  ///< empty if the upload was rejected

    // These are set when the final has finished.
    std::optional<int> place;
    std::string figures;  ///< for the public ranking, as a JSON object
    std::string grades;   ///< the fields of the grading sheet
};

/// A notice to the contestants, or an act of the host's.
struct Note {
    std::int64_t id = 0;
    Moment time;
    std::string text;
};

}  // namespace sungka::arena
