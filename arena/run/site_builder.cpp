#include "arena/run/site_builder.hpp"

#include <utility>

#include "arena/base/log.hpp"
#include "arena/formats/view.hpp"
#include "arena/store/run_folder.hpp"

namespace sungka::arena {

SiteBuilder::SiteBuilder(const std::string& run_folder, SiteOptions options)
    : folder_(run_folder),
      store_(run_folder, Store::Access::read),
      results_(store_.plan(), store_.pairs()),
      writer_(run_folder, store_.plan(), results_.format().traits.has_rounds, std::move(options)) {
    writer_.show_analysis([this](const GameRecord& game) { return analysis_of(game); });
}

bool SiteBuilder::update(bool live, const std::stop_token& stop) {
    if (!add_new_pairs(live, stop)) return false;
    writer_.publish(view_of(results_), live);
    return true;
}

RunView SiteBuilder::write_once() {
    const bool is_in_play = RunFolder::is_being_played(folder_);
    add_new_pairs(is_in_play, {});
    RunView view = view_of(results_);
    // A standing ladder's arena may only be waiting for submissions.
    writer_.publish(view, is_in_play && !view.finished && !view.is_standing());
    return view;
}

bool SiteBuilder::add_new_pairs(bool live, const std::stop_token& stop) {
    const std::int64_t last = store_.last_pair_number();
    if (!live) store_.pairs(next_pair_)([this](const PairRecord& pair) { add(pair); });
    while (live && next_pair_ <= last) {
        if (stop.stop_requested()) return false;
        const auto pair = store_.pair(next_pair_);
        if (!pair) break;
        add(*pair);
    }
    return true;
}

void SiteBuilder::on_field_change() {
    store_.reload_plan();
    results_.add_new_bots();
}

void SiteBuilder::add(const PairRecord& pair) {
    has_gap_ = has_gap_ || pair.label.number != next_pair_;
    next_pair_ = pair.label.number + 1;
    if (results_.add(pair)) writer_.add(pair);
}

/// The results matter more than their analysis, so a file that cannot be read is only a warning.
std::optional<GameAnalysis> SiteBuilder::analysis_of(const GameRecord& game) {
    try {
        if (!std::exchange(tried_analysis_, true)) analysis_ = AnalysisStore::for_reading(folder_);
        if (analysis_) return analysis_->latest_analysis(game);
    } catch (const std::runtime_error& error) {
        log::warn(std::string("the replays lack their analysis: ") + error.what());
        analysis_.reset();
    }
    return std::nullopt;
}

}  // namespace sungka::arena
