/// All that the site shows of a run apart from single games, gathered pair by pair.
#pragma once

#include "arena/base/json_object.hpp"
#include "arena/site/site_options.hpp"
#include "arena/stats/results.hpp"

namespace sungka::arena {

class RunSummary {
public:
    /// `plan` and `options` must outlive it. `stored` is as for Results.
    RunSummary(const Plan& plan, PairSource stored, const SiteOptions& options);

    /// Pairs come in schedule order. False for one that the results leave aside.
    bool add(const PairRecord& pair);

    /// Whether the game is a forfeit that a bot's page lists, or in the first pair of a tie.
    bool cites(std::int64_t game) const { return cited_games_.contains(game); }

    JsonObject data() const;

private:
    /// Moves of under 0.01 ms, under 0.1 ms and so on, and last those of 10 s or more.
    using MoveTimes = std::array<std::int64_t, 8>;

    struct Conduct {
        std::map<int, std::int64_t> margins;  ///< of the games played to their end
        MoveTimes move_times{};
        std::vector<JsonObject> first_forfeits;
    };

    /// For the lower-numbered of two bots.
    struct HeadToHead {
        std::array<std::int64_t, 3> results{};  ///< wins, draws and losses, as the standings count
        std::int64_t finished_games = 0;
        std::int64_t margin_sum = 0;
        int latest_round = 0;
    };

    void add_game(const PairRecord& pair, int leg, HeadToHead& met);
    void extend_llr_path();

    JsonObject bot_data(int bot, const RatingTable& table) const;
    std::optional<JsonObject> match_data() const;
    std::optional<JsonObject> sprt_data() const;

    const Plan& plan_;
    const SiteOptions& options_;
    Results results_;
    std::vector<Conduct> conduct_;
    std::set<std::int64_t> cited_games_;
    std::map<std::array<int, 2>, HeadToHead> meetings_;
    std::vector<std::array<double, 2>> llr_path_{{0, 0}};  ///< pairs played, and the LLR
    std::int64_t llr_stride_ = 1;
};

}  // namespace sungka::arena
