/// One view of a run's results. The terminal, JSON, the grading sheet and the site are all written
/// from it, so they cannot disagree. `view_of` in formats/view.hpp makes it.
#pragma once

#include "arena/base/json_object.hpp"
#include "arena/model/plan.hpp"
#include "arena/report/standings.hpp"
#include "arena/stats/pentanomial.hpp"
#include "arena/stats/place_ranges.hpp"

namespace sungka::arena {

/// The result of a run that tests a change.
enum class TestResult {
    none,  ///< the run is not a test
    passed,
    failed,
    undecided,
    invalid,  ///< the bot to compare with is broken
};

/// What only the run's format knows.
struct FormatView {
    // These are set by a format that has its own ranking.
    std::vector<Criterion> criteria;
    std::string ranking_rule;
    std::string merit_heading;
    std::vector<std::string> merits;  ///< by bot: its first criterion, as a table shows it
    std::optional<int> winner;        ///< if the format itself names one

    // These are set by a test.
    TestResult test = TestResult::none;
    std::string verdict;  ///< how it ended, in a sentence
    std::string advice;   ///< what to do next
    bool wants_more_pairs = false;

    std::vector<std::string> warnings;

    std::string notes;  ///< lines that follow the standings
    std::string table;  ///< a section of its own
    bool hides_standings = false;

    JsonObject json;  ///< fields for --json
    JsonObject site;  ///< fields for the site's page
};

inline constexpr int places_with_medals = 3;

struct BotView {
    /// The number of its Placing. Empty for a house bot, a retired or withdrawn one, and one that
    /// has yet to play.
    std::optional<int> place;

    /// Whether luck cannot explain its place, with 95% confidence. Set for places with medals.
    bool is_sure = false;

    /// From 0 to 1. A contest counts every pair, and other runs count only the rated pairs.
    std::optional<double> score;

    std::int64_t node_overruns = 0;  ///< moves for which it reported far more nodes than its limit

    // These are set only in a contest.
    std::optional<PlaceRange> range;  ///< set with `place`
    double points = 0;
    std::int64_t margin = 0;
    std::vector<std::optional<double>> scores_against_house;  ///< in the order of `house_bots`
};

/// Entries that made the same choice in every position that they both met.
struct AlikeEntries {
    std::vector<std::string> ids;
    int compared = 0;  ///< positions
};

struct ContestView {
    std::string ranking_rule;        ///< with its tie-breaks, in a sentence or two
    std::vector<std::string> notes;  ///< sentences that follow it, in public too
    bool ranks_by_score = false;
    bool can_be_extended = false;
    std::vector<int> house_bots;

    // For the host alone. They are by the submissions' ids, and change no result.
    std::vector<std::vector<std::string>> copies;  ///< groups with the same source
    std::map<std::string, std::string> unchanged_starters;
    std::vector<AlikeEntries> same_play;  ///< groups that do not all have the same source
};

/// Whether the bot plays for a place.
inline bool is_contender(const Plan& plan, int bot) {
    return !plan.is_house_bot(bot) && !plan.is_retired(bot) && !plan.is_withdrawn(bot);
}

struct RunView {
    Plan plan;
    Standings standings;
    Ranking ranking;  ///< by the format's rule or the contest's, or else by rating
    std::vector<BotView> bots;
    std::vector<StandingsLine> lines;  ///< by bot
    std::vector<std::string> notes;    ///< the sentences under the standings; they name no bot

    /// Whether the run has come to its end. Until then no place is final.
    bool finished = false;
    std::optional<std::int64_t> planned_games;  ///< empty if the run has no set length

    std::optional<MatchEstimate> match;  ///< for the first bot, if two bots play each other
    std::optional<ContestView> contest;
    FormatView format;

    bool openings_ran_out = false;
    std::int64_t unbalanced_pairs = 0;  ///< played after the balanced openings ran out

    /// What makes the results less reliable than they look, each with its remedy.
    std::vector<std::string> warnings;

    std::int64_t games() const { return standings.tally.games(); }
    bool is_standing() const { return plan.contest && plan.contest->standing; }
};

}  // namespace sungka::arena
