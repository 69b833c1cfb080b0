#include <algorithm>

#include <sungka/search.hpp>

namespace sungka {
namespace {

constexpr std::uint64_t nodes_between_looks = 512;

}  // namespace

Search::Search(const Position& position, const Limits& limits, SearchHost& host)
    : host_(host), limits_(limits), budget_(budget_for(position, limits)), start_(host.now()) {}

bool Search::should_stop() {
    const std::uint64_t most_nodes = limits_.nodes.value_or(UINT64_MAX);
    stopped_ = stopped_ || nodes_ >= most_nodes || (budget_ && elapsed() >= budget_->most) ||
               host_.wants_stop();
    next_look_ = stopped_ ? 0 : std::min(nodes_ + nodes_between_looks, most_nodes);
    return stopped_;
}

bool Search::may_start_depth(int depth) {
    if (depth <= 1) return true;
    if (limits_.depth && depth > *limits_.depth) return false;
    return !should_stop() && !(budget_ && elapsed() >= budget_->aim);
}

void Search::report(Info info) {
    if (!info.nodes) info.nodes = nodes_;
    if (!info.time) info.time = std::chrono::duration_cast<Milliseconds>(elapsed());
    host_.show(info);
}

std::chrono::microseconds Search::elapsed() const {
    return std::chrono::duration_cast<std::chrono::microseconds>(host_.now() - start_);
}

}  // namespace sungka
