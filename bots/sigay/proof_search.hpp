/// The solver's search of one round. A "share" is how many of the shells in play the mover will
/// get. Every search is a null-window test of whether a share can be reached, which gives the most
/// cutoffs.
#pragma once

#include <functional>

#include "bots/sigay/knowledge.hpp"
#include "bots/sigay/proof_table.hpp"

namespace sungka::sigay {

/// The mover's final margin, in shells, if the round is the last.
double margin_with_share(const Position& position, double share);

/// The share that is nearest to a score, as in `Estimate`.
constexpr int share_for(int shells, int score) {
    return (shells * shell_value + score + shell_value) / (2 * shell_value);
}

/// The share of the player who makes `step`, given the share of the player to move after it.
template <int Width>
int share_after(const Step<Width>& step, int shells, int next_share) {
    const int left = step.board.shells();
    const int banked = (shells - left + step.gain) / 2;
    return banked + (step.again ? next_share : left - next_share);
}

template <int Width>
class ProofSearch {
public:
    using Progress = std::function<void(std::uint64_t nodes)>;

    /// `progress` may throw to end a search. The table then still holds only what is proved.
    ProofSearch(const Evaluator<Width>& evaluator, std::size_t table_bytes,
                std::uint64_t nodes_between_reports, Progress progress)
        : evaluator_(evaluator),
          table_(table_bytes),
          progress_(std::move(progress)),
          nodes_between_reports_(nodes_between_reports),
          next_report_(nodes_between_reports) {}

    /// MTD(f): null-window tests that start from a guess. A wrong guess only makes it slower.
    int exact_share(const Board<Width>& board, int guess);

    /// Tests the share of the player who makes `step`, from a board of `shells`, as `bound` does.
    int bound_after(const Step<Width>& step, int shells, int goal);

    Proof proved(const Board<Width>& board) const { return table_.find(board); }
    std::uint64_t nodes() const { return nodes_; }

private:
    /// Tests the share against `goal`. Returns a lower bound >= `goal`, or an upper bound < `goal`.
    int bound(const Board<Width>& board, int goal);
    static int ordering_score(const Step<Width>& step, const Estimate& rest);
    int try_moves(const Board<Width>& board, int goal);

    const Evaluator<Width>& evaluator_;
    ProofTable<Width> table_;
    Progress progress_;
    std::uint64_t nodes_between_reports_;
    std::uint64_t next_report_;
    std::uint64_t nodes_ = 0;
};

}  // namespace sungka::sigay
