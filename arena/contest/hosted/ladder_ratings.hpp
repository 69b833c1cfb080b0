/// The ratings of a hosted contest's ladder, fitted in the background.
#pragma once

#include "arena/contest/hosted/hosting.hpp"

namespace sungka::arena {

struct LadderFit {
    std::vector<RatedBot> bots;
    Moment time;

    /// A bot that is newer than the fit has no games.
    RatedBot of(int bot) const { return bot < std::ssize(bots) ? bots[bot] : RatedBot{}; }

    std::int64_t games() const;
};

/// A team's version in play, or a house bot.
struct LadderRow {
    int bot = 0;
    TeamPointer team;  ///< null for a house bot
    std::string name;  ///< the public one
    RatedBot rating;
};

class LadderRatings {
public:
    /// Begins with the fit that was stored last.
    explicit LadderRatings(Hosting& hosting);

    /// Fits the ratings whenever there are new games, until it is stopped.
    void work(const std::stop_token& stop);

    /// These never wait for a fit.
    std::shared_ptr<const LadderFit> latest() const;

    /// Best first, and those with no games last.
    std::vector<LadderRow> standings() const;

private:
    Hosting& hosting_;
    mutable std::mutex mutex_;
    std::shared_ptr<const LadderFit> latest_;
};

}  // namespace sungka::arena
