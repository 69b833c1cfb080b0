#include "bots/sigay/move_prover.hpp"

#include "engine/matrix_game.hpp"

namespace sungka::sigay {
namespace {

struct OutOfNodes : std::exception {};

}  // namespace

template <int Width>
MoveProver<Width>::MoveProver(const Position& position, const Knowledge& knowledge,
                              std::size_t table_bytes, std::uint64_t most_nodes)
    : evaluator_(position, knowledge),
      proofs_(evaluator_, table_bytes, most_nodes,
              [](std::uint64_t /*nodes*/) { throw OutOfNodes(); }),
      most_nodes_(most_nodes) {}

template <int Width>
std::optional<Judgement> MoveProver<Width>::prove(const Position& position, Move played) {
    assert(position.round() == position.rules().rounds);
    if (proofs_.nodes() >= most_nodes_) return std::nullopt;
    try {
        return position.phase() == Phase::open ? prove_choice(position, played)
                                               : prove_turn(position, played);
    } catch (const OutOfNodes&) {
        return std::nullopt;
    }
}

template <int Width>
Judgement MoveProver<Width>::prove_turn(const Position& position, Move played) {
    const Board<Width> board = evaluator_.sower().board_of(position);
    const int shells = board.shells();
    const int kept = share_of(evaluator_.sower().play(board, played), shells);
    const int share = proofs_.exact_share(board, kept + 1);
    const double value = margin_with_share(position, share);
    Judgement judgement{.value = value, .loss = value - margin_with_share(position, kept)};
    if (kept == share) judgement.best.push_back(played);
    for (const Move move : position.legal_moves()) {
        if (move != played &&
            proofs_.bound_after(evaluator_.sower().play(board, move), shells, share) >= share) {
            judgement.best.push_back(move);
        }
    }
    return judgement;
}

template <int Width>
Judgement MoveProver<Width>::prove_choice(const Position& position, Move played) {
    Payoffs margins;
    for (const auto& races : races_from(position)) {
        margins.emplace_back();
        for (const Position& next : races) {
            const int share = share_of(step_between(evaluator_.sower(), position, next),
                                       position.shells_in_play());
            margins.back().push_back(margin_with_share(position, share));
        }
    }
    ChoiceValue choice = judge_choice(position, margins, played);
    return {choice.value, choice.loss, std::move(choice.best)};
}

template <int Width>
int MoveProver<Width>::share_of(const Step<Width>& step, int shells) {
    const int guess = share_for(step.board.shells(), evaluator_.estimate(step.board).score);
    return share_after(step, shells, proofs_.exact_share(step.board, guess));
}

template class MoveProver<16>;
template class MoveProver<32>;

}  // namespace sungka::sigay
