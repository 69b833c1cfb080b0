/// Tests a bot against the protocol, and says how to fix what fails.
#pragma once

#include <span>
#include <stop_token>

#include "arena/base/json_object.hpp"
#include "arena/process/channel.hpp"

namespace sungka::arena {

enum class CheckResult { passed, warning, failed, skipped };

constexpr auto names_of(CheckResult /*result*/) {
    return names("passed", "warning", "failed", "skipped");
}

/// The result of one check. All of its text is printable.
struct Finding {
    std::string name;  ///< "handshake"
    CheckResult result = CheckResult::passed;
    std::string problem;  ///< "it exited with status 1"
    std::string fix;
    std::vector<std::string> exchange;  ///< "> " to the bot, "< " from it, "! " its error output
    bool crashed = false;               ///< the bot exited, so its error output may say why
};

/// A late answer is only a warning, because the machine may be busy. The check fails if there is
/// still no answer `timing.ready_timeout` later. The bot's own limits are not used. Throws Stopped,
/// MachineError, and InputError for a changed file or a refused option.
std::vector<Finding> check_bot(const Entrant& bot, const Rules& rules, const Timing& timing,
                               Launcher& launcher, const std::stop_token& stop = {});

/// The finding for a bot whose program cannot be found or run.
Finding failure_to_start(std::string_view problem);

/// The first failure as one line, or nothing if the bot passed.
std::optional<std::string> first_failure(std::span<const Finding> findings);

/// The whole report, for a terminal or a contestant's log.
std::string findings_text(std::span<const Finding> findings);

/// The fields `passed` and `checks`.
JsonObject findings_json(std::span<const Finding> findings);

}  // namespace sungka::arena
