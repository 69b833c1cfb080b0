/// Writes a run's site, DIR/site, and can go on adding to it as more pairs are played.
#pragma once

#include "arena/site/run_summary.hpp"
#include "arena/site/site_folder.hpp"

namespace sungka::arena {

/// The site is public, so it gets no seed, no standard error and no file path.
class SiteWriter {
public:
    /// `plan` must outlive it. `stored` is as for Results. Throws SiteBusy.
    SiteWriter(const std::string& run_folder, const Plan& plan, PairSource stored,
               SiteOptions options);

    /// Pairs come in schedule order.
    void add(const PairRecord& pair);

    /// Shows all that was added. While the run is `live`, an open page looks for more often.
    void publish(bool live);

    std::int64_t games_without_replay() const { return games_without_replay_; }

private:
    bool wants_replay(std::int64_t id) const;

    const Plan& plan_;
    SiteOptions options_;
    SiteFolder folder_;
    RunSummary summary_;
    ChunkedList games_{folder_, "games", 5000};
    ChunkedList replays_{folder_, "replays", 50};
    std::size_t replay_bytes_ = 0;
    std::int64_t games_without_replay_ = 0;

    /// Tells an open page that what it has loaded may have changed, and not only grown.
    std::string edition_;
    int publications_ = 0;
};

}  // namespace sungka::arena
