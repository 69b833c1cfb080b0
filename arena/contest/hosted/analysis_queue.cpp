#include "arena/contest/hosted/analysis_queue.hpp"

#include <algorithm>

#include "arena/analysis/game_judge.hpp"
#include "arena/base/sleep.hpp"
#include "arena/contest/hosted/pair_rows.hpp"
#include "arena/contest/hosted/refusal.hpp"
#include "arena/site/analysis_data.hpp"

namespace sungka::arena {
namespace {

constexpr int most_analyses_waiting = 3;
constexpr std::chrono::milliseconds idle_analysis_interval{200};

}  // namespace

void AnalysisQueue::work(const std::stop_token& stop) {
    GameJudge judge(hosting_.plan.rules, stop);
    while (sleep_for(idle_analysis_interval, stop)) {
        std::unique_lock lock(mutex_);
        if (waiting_.empty()) continue;
        const Request next = waiting_.front();
        lock.unlock();
        // Also after a failure, so that one game cannot hold up the rest.
        const std::shared_ptr<void> remover(nullptr, [this](void*) {
            const std::scoped_lock removing(mutex_);
            waiting_.pop_front();
        });
        const Workload::Claim core = hosting_.workload.claim_core(stop);
        const PairRecord pair =
            stored_pair(hosting_, hosting_.store.pair_row((next.game + 1) / 2).value());
        std::vector<MoveVerdict> verdicts =
            judge.judge(pair.games[(next.game + 1) % 2], static_cast<Side>(next.side));
        hosting_.store.put_analysis(
            next.game, next.side, analysis_data({judge.description(), std::move(verdicts)}).text());
    }
}

void AnalysisQueue::request(int team, std::int64_t game, int side) {
    if (hosting_.store.analysis(game, side)) return;
    const std::scoped_lock lock(mutex_);
    if (std::ranges::count(waiting_, Request{team, game, side}) > 0) return;
    if (std::ranges::count(waiting_, team, &Request::team) >= most_analyses_waiting) {
        throw Refusal("your team has three games waiting for their analysis",
                      Refusal::Cause::too_many, std::chrono::seconds(5));
    }
    waiting_.push_back({team, game, side});
}

bool AnalysisQueue::has(std::int64_t game, int side) {
    const std::scoped_lock lock(mutex_);
    return std::ranges::any_of(
        waiting_, [&](const Request& each) { return each.game == game && each.side == side; });
}

}  // namespace sungka::arena
