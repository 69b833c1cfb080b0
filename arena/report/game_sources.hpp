/// Collects the games of runs and PGN files into one pool. It refuses, or warns about, games that
/// should not be rated together.
#pragma once

#include "arena/model/plan.hpp"
#include "arena/report/pgn_reader.hpp"
#include "arena/report/seen_bots.hpp"
#include "arena/stats/game_pool.hpp"

namespace sungka::arena {

class GameSources {
public:
    struct Options {
        std::optional<Scoring> scoring;  ///< without it, games are scored as they were played
        bool mix_rules = false;          ///< without it, a second set of rules is an InputError
        bool mix_openings = false;       ///< the same for a second source of openings
        std::optional<std::string> encoding;  ///< of every PGN file
        RosterOptions roster;
    };

    explicit GameSources(Options options) : options_(std::move(options)) {}

    void add_run(const std::string& folder, const Plan& plan, const PairSource& pairs);

    /// Throws InputError for a file that is not PGN or holds no game.
    void add_pgn(const std::string& path);

    struct Gathered {
        GamePool::Totals totals;
        std::vector<std::string> rules;  ///< the full forms of all that were stated
        std::vector<std::string> warnings;
    };

    /// Call it once, after the last source.
    Gathered finish();

private:
    /// Games that share a flaw.
    struct Flawed {
        std::int64_t games = 0;
        std::string first;  ///< its file and line
    };

    struct OpeningsSeen {
        std::size_t rules_index;
        std::string openings;  ///< as `opening_source` gives them; empty if they are not stated
        std::string source;
    };

    void count(Flawed& flawed, const PgnGame& game) const;
    void add_game(const PgnGame& game);
    void add_own_game(const PgnGame& game, GameOutcome outcome);
    void note_rules(const Rules& rules);
    void note_openings(std::string_view openings);
    std::uint64_t key_of(const Position& opening) const;
    std::vector<std::string> warnings_on_mixing() const;
    void warn_of_flaws(const GamePool::Totals& totals, std::vector<std::string>& warnings) const;

    Options options_;
    SeenBots bots_;
    GamePool pool_;
    std::string source_;  ///< the one being read

    // What has been seen, each with the first source that had it.
    std::vector<std::pair<Rules, std::string>> rules_;
    std::map<std::string, std::string, std::less<>> other_variants_;
    std::map<Scoring, std::string> scorings_;
    std::vector<OpeningsSeen> openings_;

    // Neighbouring games mostly share these, so each is parsed only when its text changes.
    std::optional<std::string> rules_text_;
    std::size_t rules_index_ = 0;
    std::optional<std::string> opening_text_;
    std::uint64_t opening_key_ = 0;

    /// Games that wait for the other game of their pair, by pair, opening and seats.
    std::unordered_multimap<std::uint64_t, GameOutcome> waiting_;
    Flawed without_result_;
    Flawed without_tags_;
    Flawed cut_short_;
};

}  // namespace sungka::arena
