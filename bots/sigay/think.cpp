#include "bots/sigay/think.hpp"

#include <atomic>
#include <cassert>
#include <memory>
#include <thread>

#include "bots/sigay/root.hpp"
#include "bots/sigay/time_manager.hpp"

namespace sungka::sigay {
namespace {

constexpr int nodes_between_checks = 512;

/// Rounds that end a series early are short, so a small search is enough to predict them.
constexpr std::uint64_t nodes_for_a_forecast = 20'000;

template <int Width>
class IterativeDeepening {
public:
    IterativeDeepening(const Position& position, Search& search, const Knowledge& knowledge,
                       HashTable& table, int threads)
        : position_(position),
          search_(search),
          table_(table),
          root_(position, knowledge),
          forced_(position.legal_moves().size() == 1 && search.budget()),
          threads_(forced_ ? 1 : threads),
          busy_boards_(threads_ > 1 ? std::make_unique<BusyBoards>() : nullptr) {}

    Move choose() {
        table_.begin_search();
        std::vector<std::jthread> helpers;
        for (int index = 1; index < threads_; ++index) {
            helpers.emplace_back([this](const std::stop_token& stop) { help(stop); });
        }
        const Iteration best = deepen();
        if (position_.phase() != Phase::open) return best.line.front();
        return best.opening.draw(search_.random()) + 1;
    }

private:
    Iteration deepen() {
        Searcher<Width> searcher(
            root_.evaluator(), table_, [this](int nodes) { return next_node_budget(nodes); },
            busy_boards_.get());
        TimeManager time_manager(search_);
        Iteration best;
        for (int depth = 1;; ++depth) {
            const Iteration iteration = root_.search(searcher, depth);
            searcher.report_nodes();
            if (iteration.line.empty()) return best;
            best = iteration;
            finished_depth_ = depth;
            search_.report({.depth = depth,
                            .score = best.margin,
                            .pv = best.line,
                            .seldepth = std::max(searcher.seldepth(), 1),
                            .hashfull = table_.hashfull()});
            if (position_.phase() != Phase::open)
                time_manager.update(best.line.front(), best.score);
            if (best.exact || forced_ || !time_manager.may_start_depth(depth + 1)) return best;
        }
    }

    /// A helper thread runs the same iterations. It helps only by filling the shared hash table.
    void help(const std::stop_token& stop) {
        // Each helper has its own node limit, because the main thread cannot stop it while waiting
        // for a core.
        std::uint64_t left = search_.limits().nodes.value_or(UINT64_MAX) / threads_ * 2;
        const auto node_budget = [&](int nodes) {
            helpers_nodes_ += nodes;
            left -= std::min<std::uint64_t>(left, nodes);
            if (stop.stop_requested()) return 0;
            return static_cast<int>(std::min<std::uint64_t>(left, nodes_between_checks));
        };
        Searcher<Width> searcher(root_.evaluator(), table_, node_budget, busy_boards_.get());
        for (int depth = 0; depth < max_depth && !searcher.stopped();) {
            depth = std::min(std::max(depth, finished_depth_.load()) + 1, max_depth);
            if (root_.search(searcher, depth).exact) return;
        }
    }

    int next_node_budget(int nodes) {
        search_.add_nodes(nodes + helpers_nodes_.exchange(0));
        if (search_.should_stop()) return 0;
        const std::uint64_t left = search_.limits().nodes.value_or(UINT64_MAX) - search_.nodes();
        return static_cast<int>(std::min<std::uint64_t>(left, nodes_between_checks));
    }

    Position position_;
    Search& search_;
    HashTable& table_;
    Root<Width> root_;
    bool forced_;
    int threads_;
    std::unique_ptr<BusyBoards> busy_boards_;
    std::atomic<std::uint64_t> helpers_nodes_ = 0;
    std::atomic<int> finished_depth_ = 0;
};

class LastScore : public SearchHost {
public:
    void show(const Info& info) override { score = info.score.value_or(score); }

    int score = 0;
};

}  // namespace

Move think(const Position& position, Search& search, const Knowledge& knowledge, HashTable& table,
           int threads) {
    assert(!position.over());
    return with_board_width(position.rules(), [&](auto width) {
        return IterativeDeepening<width()>(position, search, knowledge, table, threads).choose();
    });
}

SeriesForecast forecast_series(const Rules& rules, const Knowledge& knowledge) {
    HashTable table(1 << 18);
    return {rules, [&](const Position& start) {
                LastScore host;
                Search search(start, {.nodes = nodes_for_a_forecast}, host);
                think(start, search, knowledge, table, 1);
                return (host.score + (host.score < 0 ? -shell_value : shell_value) / 2) /
                       shell_value;
            }};
}

}  // namespace sungka::sigay
