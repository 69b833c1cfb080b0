/// Estimates what a move cost, by searching it and the best move to the same depth.
#pragma once

#include <chrono>

#include "bots/sigay/judge.hpp"
#include "bots/sigay/root.hpp"

namespace sungka::sigay {

/// The estimate of one move.
template <int Width>
class MoveEstimator {
public:
    /// `position` is in a last round. This clears `table`: what is left from the game's other
    /// positions would let the played move be seen further ahead than the rest.
    MoveEstimator(const Position& position, const Knowledge& knowledge, HashTable& table,
                  const JudgeEffort& effort);
    MoveEstimator(const MoveEstimator&) = delete;

    Judgement estimate(Move played);

private:
    Judgement estimate_choice(Move played);
    Judgement estimate_turn(Move played, int times_the_effort);
    bool may_deepen(int times_the_effort);
    double margin_after(const Step<Width>& step, int depth);

    Position position_;
    const JudgeEffort& effort_;
    Root<Width> root_;
    Searcher<Width> searcher_;
    Iteration latest_{.exact = false};
    int depth_ = 0;
    std::uint64_t nodes_ = 0;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

}  // namespace sungka::sigay
