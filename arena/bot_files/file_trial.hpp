/// Gives a bot some positions to play on this machine, to learn which files it needs in a sandbox
/// or on a worker. Nothing that it writes is kept.
#pragma once

#include "arena/model/plan.hpp"
#include "arena/player/player.hpp"
#include "arena/process/file_log.hpp"
#include "arena/sandbox/sandbox_view.hpp"

namespace sungka::arena {

/// The positions of one game, in the order in which they are asked.
struct TrialGame {
    std::vector<Position> positions;
    int seed = 1;
};

struct TrialScript {
    std::vector<TrialGame> games;
    bool full_effort = false;  ///< the bot's own limits, and not short ones
};

/// Positions from the first move of a random game to the last.
TrialScript sample_script(const Rules& rules);

struct TrialOutcome {
    FileLog::News at_start;
    FileLog::News in_play;
    bool started = false;
    std::optional<Fault> fault;
    bool missed_calls = false;
};

/// As a launcher it starts bots whose writes are discarded.
class FileTrial final : public Launcher {
public:
    /// `view` is that of `host`'s sandbox, or null if it has none.
    FileTrial(Launcher& host, const SandboxView* view, const Plan& plan, std::string run_folder,
              std::stop_token stop);

    std::unique_ptr<Channel> launch(const Program& program) override;
    void check_unchanged(const Program& program) override { host_.check_unchanged(program); }

    TrialOutcome play(const Entrant& bot, const TrialScript& script, const Listener& listener = {});

    /// True only the first time for each path, and only up to a maximum number of warnings.
    bool should_warn_of(const std::string& path);

    const SandboxView* view() const { return view_; }
    const std::string& run_folder() const { return run_folder_; }

private:
    std::optional<Fault> ask(Player& player, const BotLimits& limits,
                             const TrialScript& script) const;

    Launcher& host_;
    const SandboxView* view_;
    Rules rules_;
    Timing timing_;
    std::string run_folder_;
    std::stop_token stop_;
    std::set<std::string> warned_;
    std::shared_ptr<FileLog> log_;  ///< of the bot last started
};

}  // namespace sungka::arena
