#include "bots/sigay/judge.hpp"

#include <span>

#include <sungka/game.hpp>

#include "bots/sigay/move_estimator.hpp"
#include "bots/sigay/move_prover.hpp"

namespace sungka::sigay {
namespace {

constexpr std::uint64_t usual_proof_nodes = 400'000;

/// With up to this many ways to lay out the shells, any position is proved in seconds.
constexpr double most_boards_when_small = 2e9;
constexpr std::size_t proof_bytes_when_small = 32 << 20;

bool is_small_board(const Rules& rules) {
    double boards = 1;
    for (int hole = 1; hole <= 2 * rules.holes; ++hole)
        boards = boards * (rules.total_shells() + hole) / hole;
    return boards <= most_boards_when_small;
}

bool has_burnt_hole(const Position& position) {
    for (int hole = 1; hole <= position.rules().holes; ++hole) {
        if (position.burnt(Side::south, hole) || position.burnt(Side::north, hole)) return true;
    }
    return false;
}

/// A table is cleared often, so it is no larger than its search can fill.
std::size_t bytes_for(std::uint64_t nodes, int bytes_a_node, std::size_t most) {
    return std::max<std::size_t>(std::min<std::uint64_t>(nodes, most / bytes_a_node) * bytes_a_node,
                                 1 << 18);
}

struct PlayedMove {
    Position position;  ///< with its round as the last
    Move move;
    int ply;
};

template <int Width>
class RoundJudge final : public Judge {
public:
    RoundJudge(const Rules& rules, const Knowledge& knowledge, const JudgeEffort& effort)
        : knowledge_(knowledge),
          effort_(effort),
          proves_all_(!effort.proof_nodes && is_small_board(rules)),
          estimates_(bytes_for(effort.nodes.value_or(1 << 17), 32, 64 << 20)) {}

    std::vector<Judgement> judge_game(const Position& start, const std::vector<Move>& moves,
                                      std::optional<Side> only) override {
        std::vector<std::vector<PlayedMove>> rounds(start.rules().rounds);
        Game game(start);
        int ply = 0;
        for (const Move move : moves) {
            const Position before = game.position();
            game.play(move);
            rounds[before.round() - 1].push_back({before.as_last_round(), move, ++ply});
        }
        std::vector<Judgement> judgements;
        for (const auto& round : rounds) {
            if (!round.empty()) judge_round(round, only, judgements);
        }
        std::ranges::sort(judgements, {}, &Judgement::ply);
        return judgements;
    }

private:
    /// Works back from the end, because each proof makes the one before it cheap.
    void judge_round(std::span<const PlayedMove> round, std::optional<Side> only,
                     std::vector<Judgement>& judgements) {
        std::optional<MoveProver<Width>> fresh;
        MoveProver<Width>& prover = prover_for(round.front().position, fresh);
        for (auto played = round.rbegin(); played != round.rend(); ++played) {
            const auto& [position, move, ply] = *played;
            auto judgement = prover.prove(position, move);
            if (only && position.mover() != *only) continue;
            if (!judgement) {
                judgement =
                    MoveEstimator<Width>(position, knowledge_, estimates_, effort_).estimate(move);
            }
            judgement->ply = ply;
            judgements.push_back(std::move(*judgement));
        }
    }

    /// Under a limit, old proofs would decide which moves get proved, so a round starts afresh.
    MoveProver<Width>& prover_for(const Position& position,
                                  std::optional<MoveProver<Width>>& fresh) {
        if (proves_all_ && !has_burnt_hole(position)) {
            if (!lasting_) {
                lasting_.emplace(position, knowledge_,
                                 effort_.proof_bytes.value_or(proof_bytes_when_small), UINT64_MAX);
            }
            return *lasting_;
        }
        const std::uint64_t nodes = effort_.proof_nodes.value_or(usual_proof_nodes);
        return fresh.emplace(position, knowledge_,
                             effort_.proof_bytes.value_or(bytes_for(nodes, 8, 256 << 20)),
                             proves_all_ ? UINT64_MAX : nodes);
    }

    const Knowledge& knowledge_;
    JudgeEffort effort_;
    bool proves_all_;
    HashTable estimates_;
    std::optional<MoveProver<Width>> lasting_;
};

}  // namespace

std::unique_ptr<Judge> make_judge(const Rules& rules, const Knowledge& knowledge,
                                  const JudgeEffort& effort) {
    return with_board_width(rules, [&](auto width) -> std::unique_ptr<Judge> {
        return std::make_unique<RoundJudge<width()>>(rules, knowledge, effort);
    });
}

}  // namespace sungka::sigay
