/// Finds what each move of a game cost.
#pragma once

#include <memory>
#include <optional>
#include <stop_token>

#include "arena/model/move_verdict.hpp"

namespace sungka::arena {

struct GameRecord;
struct JudgeSettings;

/// Make it, use it and destroy it on one thread. The judge is a child process, which uses one core.
/// It starts with the first game, and again after a failure.
class GameJudge {
public:
    /// Sigay at its default effort, which gives the same verdicts on every machine.
    GameJudge(const Rules& rules, std::stop_token stop);
    GameJudge(const JudgeSettings& settings, const Rules& rules, std::stop_token stop);
    ~GameJudge();

    /// A verdict for each move, or for each move of one side, in the order of play. Throws Stopped,
    /// and InputError or MachineError if the judge fails.
    std::vector<MoveVerdict> judge(const GameRecord& game, std::optional<Side> only = std::nullopt);

    /// The value for `GameAnalysis::judge`.
    std::string description() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace sungka::arena
