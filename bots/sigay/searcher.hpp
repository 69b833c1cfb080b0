/// One thread's alpha-beta search of one round.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "bots/sigay/claims.hpp"
#include "bots/sigay/hash_table.hpp"
#include "bots/sigay/knowledge.hpp"

namespace sungka::sigay {

inline constexpr int deepest = 250;

/// Is told how many nodes were searched since it was last called, and says how many more may be
/// before it is called again. 0 ends the search.
using Allowance = std::function<int(int nodes)>;

struct Verdict {
    int score = 0;       ///< as in `Estimate`
    bool exact = false;  ///< whether it rests on no estimate
};

template <int Width>
class Searcher {
public:
    /// Searchers that are given the same `claims` share out the moves of a board between them.
    Searcher(const Judge<Width>& judge, HashTable& table, Allowance allowance,
             Claims* claims = nullptr)
        : judge_(judge), table_(table), allowance_(std::move(allowance)), claims_(claims) {}

    /// Searches `depth` moves ahead, or further along extra turns. If it is stopped on the way the
    /// verdict means nothing, but `best_move` and `best_score` still hold.
    Verdict search(const Board<Width>& board, int depth);

    /// The best that has been seen from the last board searched.
    Move best_move() const { return best_move_; }
    int best_score() const { return best_score_; }

    /// The best move and the play that is expected to follow it, as far as the table remembers.
    std::vector<Move> best_line(Board<Width> board) const;

    bool stopped() const { return stopped_; }
    int longest_line() const { return longest_line_; }

    /// Tells the allowance of the nodes that it has not yet heard of.
    void settle_nodes();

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
    Verdict visit(const Board<Width>& board, int depth, int alpha, int beta, int ply);
    void try_moves(const Board<Width>& board, Move first, Node& node);
    void share_candidates(std::span<const Candidate<Width>> candidates, std::span<int> order,
                          Node& node);
    bool try_candidate(const Candidate<Width>& candidate, Node& node);
    Verdict follow(const Step<Width>& step, int depth, int alpha, int beta, int ply);

    const Judge<Width>& judge_;
    HashTable& table_;
    Allowance allowance_;
    Claims* claims_;
    int nodes_ = 0;
    int allowed_nodes_ = 0;
    bool stopped_ = false;
    int longest_line_ = 0;
    Board<Width> root_{};
    Move best_move_ = 0;
    int best_score_ = 0;
};

}  // namespace sungka::sigay
