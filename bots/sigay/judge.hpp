/// Sigay as the judge of played games: it proves what each move cost where it can, and estimates
/// the rest. Each round is judged as if it were the last.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include <sungka/limits.hpp>

#include "bots/sigay/knowledge.hpp"

namespace sungka::sigay {

struct JudgeEffort {
    // An estimate ends with the first iteration that reaches one of these.
    std::optional<std::uint64_t> nodes;
    std::optional<int> depth;
    std::optional<Milliseconds> time;

    /// For all the proofs of one round. By default a small board has no limit.
    std::optional<std::uint64_t> proof_nodes;
    std::optional<std::size_t> proof_bytes;
};

struct Judgement {
    double value = 0;  ///< the mover's final margin under best play, in shells
    double loss = 0;

    /// It begins with the played move if that lost nothing. A proof lists every best move.
    std::vector<Move> best;

    int depth = 0;  ///< of an estimate; 0 for a proof
    int ply = 0;    ///< from 1
};

class Judge {
public:
    virtual ~Judge() = default;

    /// The result does not depend on earlier games, and that for a move does not depend on `only`.
    /// Throws InputError for an illegal move.
    virtual std::vector<Judgement> judge_game(const Position& start, const std::vector<Move>& moves,
                                              std::optional<Side> only) = 0;
};

/// `knowledge` must outlive the judge, and have no series forecast.
std::unique_ptr<Judge> make_judge(const Rules& rules, const Knowledge& knowledge,
                                  const JudgeEffort& effort);

}  // namespace sungka::sigay
