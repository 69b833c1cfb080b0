/// Writes a run's site from its store, and can add to it as more pairs are stored.
#pragma once

#include <stop_token>

#include "arena/formats/results.hpp"
#include "arena/site/site_writer.hpp"
#include "arena/store/analysis_store.hpp"
#include "arena/store/store.hpp"

namespace sungka::arena {

/// The builder has its own connection to the store, and reads each pair once.
class SiteBuilder {
public:
    /// Throws SiteBusy.
    SiteBuilder(const std::string& run_folder, SiteOptions options);

    /// Adds the new pairs, and publishes the site. While the run is `live`, it waits for a pair
    /// that is still in play before it shows later ones. Returns false if it was stopped.
    bool update(bool live, const std::stop_token& stop = {});

    /// Writes the site once, for a command that does not play, and returns what it shows. If
    /// another arena is playing the run, the site is live, and that arena keeps it so.
    RunView write_once();

    /// Call it when the stored plan has gained or retired bots.
    void on_field_change();

    /// Whether it has passed a pair that was not yet stored, which it can never add.
    bool has_gap() const { return has_gap_; }

    SiteWriter& writer() { return writer_; }

private:
    bool add_new_pairs(bool live, const std::stop_token& stop);
    void add(const PairRecord& pair);
    std::optional<GameAnalysis> analysis_of(const GameRecord& game);

    std::string folder_;
    std::optional<AnalysisStore> analysis_;
    bool tried_analysis_ = false;
    Store store_;
    Results results_;
    SiteWriter writer_;
    std::int64_t next_pair_ = 1;
    bool has_gap_ = false;
};

}  // namespace sungka::arena
