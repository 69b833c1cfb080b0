/// Proves what a move cost.
#pragma once

#include "bots/sigay/judge.hpp"
#include "bots/sigay/proof_search.hpp"

namespace sungka::sigay {

/// It serves the rounds that have the burnt holes of `position`, and keeps all that it has proved.
template <int Width>
class MoveProver {
public:
    MoveProver(const Position& position, const Knowledge& knowledge, std::size_t table_bytes,
               std::uint64_t most_nodes);
    MoveProver(const MoveProver&) = delete;

    /// `position` is in a last round. Empty once all calls together have used `most_nodes`.
    std::optional<Judgement> prove(const Position& position, Move played);

private:
    Judgement prove_turn(const Position& position, Move played);
    Judgement prove_choice(const Position& position, Move played);
    int share_of(const Step<Width>& step, int shells);

    Evaluator<Width> evaluator_;
    ProofSearch<Width> proofs_;
    std::uint64_t most_nodes_;
};

}  // namespace sungka::sigay
