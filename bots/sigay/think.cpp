#include "bots/sigay/think.hpp"

#include <atomic>
#include <memory>
#include <thread>

#include "bots/sigay/pace.hpp"
#include "bots/sigay/root.hpp"

namespace sungka::sigay {
namespace {

constexpr int nodes_between_looks = 512;

/// Rounds that end a series early are short, so that a small search sees through them.
constexpr std::uint64_t nodes_for_a_forecast = 20'000;

template <int Width>
class Thinker {
public:
    Thinker(const Position& position, Search& search, const Knowledge& knowledge, HashTable& table,
            int threads)
        : position_(position),
          search_(search),
          table_(table),
          root_(position, knowledge),
          forced_(position.legal_moves().size() == 1 && search.budget()),
          threads_(forced_ ? 1 : threads),
          claims_(threads_ > 1 ? std::make_unique<Claims>() : nullptr) {}

    Move choose() {
        table_.begin_search();
        std::vector<std::jthread> helpers;
        for (int index = 1; index < threads_; ++index) {
            helpers.emplace_back([this](const std::stop_token& stop) { help(stop); });
        }
        const Pass best = deepen();
        if (position_.phase() != Phase::open) return best.line.front();
        return best.opening.draw(search_.random()) + 1;
    }

private:
    Pass deepen() {
        Searcher<Width> searcher(
            root_.judge(), table_, [this](int nodes) { return allow_after(nodes); }, claims_.get());
        Pace pace(search_);
        Pass best;
        for (int depth = 1;; ++depth) {
            const Pass pass = root_.search(searcher, depth);
            searcher.settle_nodes();
            if (pass.line.empty()) return best;
            best = pass;
            finished_depth_ = depth;
            search_.report({.depth = depth,
                            .score = best.margin,
                            .pv = best.line,
                            .seldepth = std::max(searcher.longest_line(), 1),
                            .hashfull = table_.fullness()});
            if (position_.phase() != Phase::open) pace.note(best.line.front(), best.score);
            if (best.exact || forced_ || !pace.allows(depth + 1)) return best;
        }
    }

    /// A helper makes the same passes, and helps only by what it leaves in the table.
    void help(const std::stop_token& stop) {
        // While the main thread waits for a core, nothing else holds a helper to the node limit.
        std::uint64_t left = search_.limits().nodes.value_or(UINT64_MAX) / threads_ * 2;
        const auto allowance = [&](int nodes) {
            helpers_nodes_ += nodes;
            left -= std::min<std::uint64_t>(left, nodes);
            if (stop.stop_requested()) return 0;
            return static_cast<int>(std::min<std::uint64_t>(left, nodes_between_looks));
        };
        Searcher<Width> searcher(root_.judge(), table_, allowance, claims_.get());
        for (int depth = 0; depth < deepest && !searcher.stopped();) {
            depth = std::min(std::max(depth, finished_depth_.load()) + 1, deepest);
            if (root_.search(searcher, depth).exact) return;
        }
    }

    int allow_after(int nodes) {
        search_.add_nodes(nodes + helpers_nodes_.exchange(0));
        if (search_.should_stop()) return 0;
        const std::uint64_t left = search_.limits().nodes.value_or(UINT64_MAX) - search_.nodes();
        return static_cast<int>(std::min<std::uint64_t>(left, nodes_between_looks));
    }

    Position position_;
    Search& search_;
    HashTable& table_;
    Root<Width> root_;
    bool forced_;
    int threads_;
    std::unique_ptr<Claims> claims_;
    std::atomic<std::uint64_t> helpers_nodes_ = 0;
    std::atomic<int> finished_depth_ = 0;
};

class ScoreKeeper : public SearchHost {
public:
    void show(const Info& info) override { score = info.score.value_or(score); }

    int score = 0;
};

}  // namespace

Move think(const Position& position, Search& search, const Knowledge& knowledge, HashTable& table,
           int threads) {
    return with_board_width(position.rules(), [&](auto width) {
        return Thinker<width()>(position, search, knowledge, table, threads).choose();
    });
}

Outlook survey_series(const Rules& rules, const Knowledge& knowledge) {
    HashTable table(1 << 18);
    return {rules, [&](const Position& start) {
                ScoreKeeper host;
                Search search(start, {.nodes = nodes_for_a_forecast}, host);
                think(start, search, knowledge, table, 1);
                return (host.score + (host.score < 0 ? -shell : shell) / 2) / shell;
            }};
}

}  // namespace sungka::sigay
