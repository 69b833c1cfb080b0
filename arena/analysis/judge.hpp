/// The two kinds of judge behind a GameJudge.
#pragma once

#include "arena/analysis/judge_settings.hpp"
#include "arena/model/move_verdict.hpp"
#include "arena/model/records.hpp"
#include "arena/process/channel.hpp"

namespace sungka::arena {

/// After it has thrown, it can only be destroyed.
class Judge {
public:
    virtual ~Judge() = default;
    virtual std::vector<MoveVerdict> judge(const GameRecord& game, std::optional<Side> only) = 0;
};

// `settings` must outlive these judges.

/// Runs `sungka-sigay judge`.
std::unique_ptr<Judge> make_sigay_judge(Launcher& launcher, const std::stop_token& stop,
                                        const JudgeSettings& settings, const Rules& rules);

/// Asks any bot for its moves and scores, and so only estimates.
std::unique_ptr<Judge> make_bot_judge(Launcher& launcher, const std::stop_token& stop,
                                      const JudgeSettings& settings);

}  // namespace sungka::arena
