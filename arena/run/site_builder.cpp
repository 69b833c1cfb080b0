#include "arena/run/site_builder.hpp"

#include "arena/formats/view.hpp"

namespace sungka::arena {

SiteBuilder::SiteBuilder(const std::string& run_folder, SiteOptions options)
    : store_(run_folder, Store::Access::read),
      results_(store_.plan(), store_.pairs()),
      writer_(run_folder, store_.plan(), results_.format().traits.has_rounds, std::move(options)) {}

bool SiteBuilder::update(bool live, const std::stop_token& stop) {
    const std::int64_t last = store_.last_pair_number();
    if (!live) store_.pairs(next_pair_)([this](const PairRecord& pair) { add(pair); });
    while (live && next_pair_ <= last) {
        if (stop.stop_requested()) return false;
        const auto pair = store_.pair(next_pair_);
        if (!pair) break;
        add(*pair);
    }
    writer_.publish(view_of(results_), live);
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

}  // namespace sungka::arena
