/// Running totals of pairs, in memory that does not grow with their number.
#pragma once

#include <map>
#include <span>
#include <unordered_map>
#include <vector>

#include "arena/model/records.hpp"
#include "arena/model/scoring.hpp"
#include "arena/stats/pentanomial.hpp"
#include "arena/stats/ratings.hpp"

namespace sungka::arena {

/// The points for a margin, in halves.
constexpr int halves_for(int margin) {
    return margin > 0 ? 2 : margin == 0 ? 1 : 0;
}

/// The hash of a sequence, with one more value.
std::uint64_t chain_hash(std::uint64_t hash, std::uint64_t value);

/// What the statistics need of a game.
struct GameOutcome {
    std::array<int, 2> bots{};              ///< by side
    std::optional<int> margin;              ///< South's; empty if both forfeited
    std::array<Termination, 2> forfeits{};  ///< by side
    std::uint64_t course = 0;               ///< equal for games that are the same move for move
    bool margin_is_sign = false;            ///< only the winner is known, as in chess

    /// Call it once the margin and the forfeits are set.
    void set_course(std::span<const Move> moves);
};

struct PairOutcome {
    std::array<GameOutcome, 2> games;
    std::uint64_t opening = 0;  ///< equal for equal openings
};

PairOutcome outcome_of(const PairRecord& pair);

struct BotTotals {
    std::int64_t games = 0;

    // Of games, or under Scoring::pair of pairs. Repeats are included.
    std::int64_t wins = 0;
    std::int64_t draws = 0;
    std::int64_t losses = 0;

    // Of the games that the ratings count, so without repeats. A pair scored as one is two games.
    std::int64_t rated_games = 0;
    std::int64_t rated_halves = 0;

    // Of the games that were played to their end, and whose margin is known.
    std::int64_t finished_games = 0;
    std::int64_t margin_sum = 0;

    std::array<std::int64_t, names_of(Termination{}).size()> forfeits_by_cause{};

    std::int64_t moves = 0;
    Duration time{};
    Duration longest_move{};

    std::int64_t forfeits() const;

    /// The share of the points in the rated games; empty if there are none.
    std::optional<double> score() const;

    /// Over the games that were played to their end; empty if there are none.
    std::optional<double> mean_margin() const;
};

class Tally {
public:
    /// Watching for repeats costs memory for each opening, so it is for openings that can repeat.
    Tally(int bots, Scoring scoring, bool watch_repeats);

    /// Returns the pentanomial cell of the lower-numbered bot, or nothing if the pair is left out.
    std::optional<int> add(const PairRecord& pair);
    std::optional<int> add(PairOutcome pair);

    /// A game of no known pair. It has a margin, and the scoring is by game.
    void add(const GameOutcome& single);

    /// A pair that counts among the games played, and for nothing else.
    void add_annulled_pair() { games_ += 2; }

    /// Returns the new bot's number.
    int add_bot();

    Scoring scoring() const { return scoring_; }
    bool watches_repeats() const { return watch_repeats_; }
    const std::vector<BotTotals>& bots() const { return bots_; }
    std::int64_t games() const { return games_; }

    /// Pairs left out because they repeat another move for move.
    std::int64_t duplicates() const { return duplicates_; }

    /// Pairs left out because both bots forfeited a game.
    std::int64_t void_pairs() const { return void_pairs_; }

    /// South's mean points in the games that were played to their end.
    std::optional<double> first_mover_score() const;

    std::vector<Meeting> meetings() const;

    /// Over all pairings, for the lower-numbered bot of each.
    const Pentanomial& pentanomial() const { return pentanomial_; }

private:
    /// Half points of the lower-numbered bot, as South and as North.
    using Halves = std::array<int, 2>;

    /// A pairing's pairs from one opening.
    struct Repeats {
        std::uint64_t course = 0;
        std::int32_t held_back = 0;
        std::array<std::uint8_t, 2> halves{};
        bool varied = false;
    };

    void add_to_totals(const GameOutcome& game);
    void add_result(int bot, int opponent, int halves);
    void add_rated(std::array<int, 2> bots, std::int64_t games, std::int64_t halves);
    Halves halves_of(const PairOutcome& pair) const;
    bool hold_back_as_repeat(const PairOutcome& pair, Halves halves);
    Meeting& meeting_of(std::array<int, 2> bots);
    void count(std::array<int, 2> bots, Halves halves, std::int64_t times);

    Scoring scoring_;
    bool watch_repeats_;
    std::vector<BotTotals> bots_;
    std::map<std::array<int, 2>, Meeting> meetings_;
    std::unordered_map<std::uint64_t, Repeats> repeats_;
    Pentanomial pentanomial_{};
    std::int64_t games_ = 0;
    std::int64_t duplicates_ = 0;
    std::int64_t void_pairs_ = 0;
    std::int64_t finished_games_ = 0;
    std::int64_t first_mover_halves_ = 0;
};

/// A Tally of this pair alone, in which bot 0 is `first`. Whatever scores a single pair uses it, so
/// that the pair is never scored differently from the ratings.
Tally tally_of_pair(const PairRecord& pair, int first, Scoring scoring);

}  // namespace sungka::arena
