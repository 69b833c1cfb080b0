/// One thread's alpha-beta search of one round.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "bots/sigay/busy_boards.hpp"
#include "bots/sigay/hash_table.hpp"
#include "bots/sigay/knowledge.hpp"

namespace sungka::sigay {

inline constexpr int max_depth = 250;

/// Called with the nodes searched since the last call. Returns how many more may be searched before
/// the next call, or 0 to stop the search.
using NodeBudget = std::function<int(int nodes)>;

struct SearchResult {
    int score = 0;       ///< as in `Estimate`
    bool exact = false;  ///< whether the score is proved, not estimated
};

template <int Width>
class Searcher {
public:
    /// Searchers with the same `busy_boards` divide the moves of a board between them.
    Searcher(const Evaluator<Width>& evaluator, HashTable& table, NodeBudget node_budget,
             BusyBoards* busy_boards = nullptr)
        : evaluator_(evaluator),
          table_(table),
          node_budget_(std::move(node_budget)),
          busy_boards_(busy_boards) {}

    /// Searches `depth` moves ahead, and further along extra turns. If the search is stopped early,
    /// ignore the result; `best_move` and `best_score` are still valid.
    SearchResult search(const Board<Width>& board, int depth);

    /// The best move and score found so far for the last board searched.
    Move best_move() const { return best_move_; }
    int best_score() const { return best_score_; }

    /// The principal variation, as far as the hash table still holds it.
    std::vector<Move> best_line(Board<Width> board) const;

    bool stopped() const { return stopped_; }
    int seldepth() const { return seldepth_; }

    /// Reports the nodes searched since the last report, and gets a new node budget.
    void report_nodes();

private:
    /// What one node has found so far.
    struct Node {
        int depth;
        int alpha;
        int beta;
        int ply;
        int best = INT16_MIN;
        Move move = 0;
        int tried = 0;
        bool exact = true;
    };

    void guess_best_move();
    SearchResult alpha_beta(const Board<Width>& board, int depth, int alpha, int beta, int ply);
    void try_moves(const Board<Width>& board, Move first, Node& node);
    void share_candidates(std::span<const Candidate<Width>> candidates, std::span<int> order,
                          Node& node);
    bool try_candidate(const Candidate<Width>& candidate, Node& node);
    SearchResult search_child(const Step<Width>& step, int depth, int alpha, int beta, int ply);

    const Evaluator<Width>& evaluator_;
    HashTable& table_;
    NodeBudget node_budget_;
    BusyBoards* busy_boards_;
    int nodes_ = 0;
    int allowed_nodes_ = 0;
    bool stopped_ = false;
    int seldepth_ = 0;
    Board<Width> root_{};
    Move best_move_ = 0;
    int best_score_ = 0;
};

}  // namespace sungka::sigay
