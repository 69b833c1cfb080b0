/// The details that only the site shows, gathered pair by pair: the spread of margins and move
/// times, each bot's first forfeits, and the record of each two bots.
#pragma once

#include <map>
#include <set>

#include "arena/base/json_object.hpp"
#include "arena/model/plan.hpp"
#include "arena/model/records.hpp"

namespace sungka::arena {

class GameDetails {
public:
    /// `plan` must outlive it. With `has_rounds` the page links to the first pair of each tie.
    GameDetails(const Plan& plan, bool has_rounds) : plan_(plan), has_rounds_(has_rounds) {}

    /// Pairs come in schedule order.
    void add(const PairRecord& pair);

    /// Whether a page links to the game, as a forfeit or as the first of a tie.
    bool cites(std::int64_t game) const { return cited_games_.contains(game); }

    /// Fields of a Bot, and the `meetings` of a Run, in page/types.d.ts.
    JsonObject bot_data(int bot) const;
    std::vector<std::array<std::int64_t, 8>> meetings() const;

private:
    /// Moves of under 0.01 ms, under 0.1 ms and so on, and last those of 10 s or more.
    using MoveTimes = std::array<std::int64_t, 8>;

    struct Conduct {
        std::map<int, std::int64_t> margins;  ///< of the games played to their end
        MoveTimes move_times{};
        std::vector<JsonObject> first_forfeits;
    };

    /// Two bots' record, from the side of the lower-numbered one.
    struct HeadToHead {
        std::array<std::int64_t, 3> results{};  ///< wins, draws and losses, as the standings count
        std::int64_t finished_games = 0;
        std::int64_t margin_sum = 0;  ///< of those games; in a contest, of all that count
        std::int64_t void_pairs = 0;
        int latest_round = 0;
    };

    void add_game(const PairRecord& pair, int leg);

    const Plan& plan_;
    bool has_rounds_;
    std::map<int, Conduct> conduct_;  ///< by bot
    std::set<std::int64_t> cited_games_;
    std::map<std::array<int, 2>, HeadToHead> meetings_;
};

}  // namespace sungka::arena
