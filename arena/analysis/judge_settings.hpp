/// Who judges the moves of games, and with what effort.
#pragma once

#include <stop_token>

#include "arena/model/entrant.hpp"
#include "arena/options/settings.hpp"

namespace sungka::arena {

struct JudgeSettings {
    Entrant bot;  ///< its limits are the effort for one estimate
    Timing timing;
    std::optional<std::uint64_t> proof_nodes;  ///< for each round; empty for Sigay's own choice

    /// Whether it is our own Sigay, which alone can prove.
    bool is_sigay() const;

    /// Its name and effort, with no path and no option's value.
    std::string description() const;

    /// Equal for judges that give the same verdicts. It starts a bot, to see which files it reads.
    std::string identity(const Rules& rules, const std::stop_token& stop) const;
};

JudgeSettings default_judge();

inline constexpr OptionSpec judge_flags[] = {
    {"judge", "BOT", "the judge, which its settings may follow (default sigay)"},
    {"nodes", "N", "the judge's nodes for an estimate (default 4000 for sigay)"},
    {"depth", "N", "the judge's depth for an estimate (default 6 for any other bot)"},
    {"movetime", "MS", "the judge's time for an estimate, which is not repeatable"},
    {"proof-nodes", "N",
     "sigay's nodes for the proofs of one round (default 400000, and no limit on a small board)"},
    {"move-timeout", "S", "how long a search may overrun before it is a hang (default 60)"},
    {"ready-timeout", "S", "how long the judge may take to start (default 10)"},
};

/// `words` are the settings that follow the judge, such as `depth=6`.
JudgeSettings read_judge_settings(const Settings& flags, const std::vector<std::string>& words);

}  // namespace sungka::arena
