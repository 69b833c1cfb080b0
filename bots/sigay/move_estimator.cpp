#include "bots/sigay/move_estimator.hpp"

#include <cmath>

namespace sungka::sigay {
namespace {

/// A move that seems to lose this many shells is searched again, with more effort.
constexpr double suspect_loss = 1;
constexpr int effort_for_a_suspect = 3;

/// An opening choice needs a search after every race.
constexpr int effort_for_a_choice = 10;

}  // namespace

template <int Width>
MoveEstimator<Width>::MoveEstimator(const Position& position, const Knowledge& knowledge,
                                    HashTable& table, const JudgeEffort& effort)
    : position_(position),
      effort_(effort),
      root_(position, knowledge),
      searcher_(root_.evaluator(), table, [this](int nodes) {
          nodes_ += nodes;
          return 1 << 20;  // an iteration is never cut short
      }) {
    table.clear();
}

template <int Width>
Judgement MoveEstimator<Width>::estimate(Move played) {
    if (position_.phase() == Phase::open) return estimate_choice(played);
    const Judgement first = estimate_turn(played, 1);
    const bool looks_again = first.loss >= suspect_loss && may_deepen(effort_for_a_suspect);
    return looks_again ? estimate_turn(played, effort_for_a_suspect) : first;
}

template <int Width>
Judgement MoveEstimator<Width>::estimate_choice(Move played) {
    while (may_deepen(effort_for_a_choice)) latest_ = root_.search(searcher_, ++depth_);
    Payoffs margins;
    for (const auto& races : races_from(position_)) {
        margins.emplace_back();
        for (const Position& next : races) {
            margins.back().push_back(
                margin_after(step_between(root_.evaluator().sower(), position_, next), depth_ - 2));
        }
    }
    ChoiceValue choice = judge_choice(position_, margins, played);
    return {choice.value, choice.loss, {choice.best.front()}, depth_};
}

template <int Width>
Judgement MoveEstimator<Width>::estimate_turn(Move played, int times_the_effort) {
    while (may_deepen(times_the_effort)) latest_ = root_.search(searcher_, ++depth_);
    const Move best = latest_.line.front();
    if (best == played)
        return {static_cast<double>(latest_.margin) / shell_value, 0, {played}, depth_};

    // The search has only a bound for the played move, and from a reduced depth.
    const FastSower<Width>& sower = root_.evaluator().sower();
    const Board<Width> board = sower.board_of(position_);
    const double value = margin_after(sower.play(board, best), depth_ - 1);
    const double kept = margin_after(sower.play(board, played), depth_ - 1);
    if (kept >= value) return {kept, 0, {played}, depth_};
    return {value, std::round((value - kept) * shell_value) / shell_value, {best}, depth_};
}

template <int Width>
bool MoveEstimator<Width>::may_deepen(int times_the_effort) {
    searcher_.report_nodes();
    if (depth_ == 0) return true;
    const auto elapsed = std::chrono::steady_clock::now() - start_;
    return !latest_.exact && depth_ < std::min(effort_.depth.value_or(max_depth), max_depth) &&
           nodes_ / times_the_effort < effort_.nodes.value_or(UINT64_MAX) &&
           (!effort_.time || elapsed / times_the_effort < *effort_.time);
}

template <int Width>
double MoveEstimator<Width>::margin_after(const Step<Width>& step, int depth) {
    const int score = root_.score_step(step, searcher_, depth).score;
    return static_cast<double>(margin_with(position_, score)) / shell_value;
}

template class MoveEstimator<16>;
template class MoveEstimator<32>;

}  // namespace sungka::sigay
