/// Writes a run's site, DIR/site, and can go on adding to it as more pairs are played.
#pragma once

#include "arena/model/move_verdict.hpp"
#include "arena/site/run_data.hpp"
#include "arena/site/site_folder.hpp"

namespace sungka::arena {

/// The site is public, so it gets no seed, no standard error and no file path.
class SiteWriter {
public:
    /// `plan` must outlive it. `has_rounds` is as for GameDetails. Throws SiteBusy.
    SiteWriter(const std::string& run_folder, const Plan& plan, bool has_rounds,
               SiteOptions options);

    /// Gives the replays that are added from now on their analysis. A contest's site never has any.
    using AnalysisSource = std::function<std::optional<GameAnalysis>(const GameRecord&)>;
    void show_analysis(AnalysisSource source) { analysis_of_ = std::move(source); }

    /// Takes the pairs that the results count, in schedule order.
    void add(const PairRecord& pair);

    /// `view` has the pairs that were added. While the run is `live`, an open page checks for
    /// updates more often.
    void publish(const RunView& view, bool live);

    /// Shows an open page that the run is still live, though no game has ended. Call it after
    /// `publish`.
    void show_life();

    /// Lets others write the site, until `lock_again`.
    void unlock() { folder_.unlock(); }

    /// Returns false if the site is no longer the one that this object published. Throws SiteBusy.
    bool lock_again();

    std::int64_t games_without_replay() const { return games_without_replay_; }

private:
    bool wants_replay(std::int64_t id) const;
    std::string replay_text(const PairRecord& pair, int leg) const;
    std::string stamp() const;

    const Plan& plan_;
    SiteOptions options_;
    SiteFolder folder_;
    GameDetails details_;
    AnalysisSource analysis_of_;

    /// Tells an open page that what it has loaded may have changed, and not only grown.
    std::string edition_;
    ChunkedList games_{folder_, "games", 5000, edition_};
    ChunkedList replays_{folder_, "replays", 50, edition_};
    std::size_t replay_bytes_ = 0;
    std::int64_t games_without_replay_ = 0;
    int publications_ = 0;
    std::string written_stamp_;  ///< as in data/stamp.js
};

}  // namespace sungka::arena
