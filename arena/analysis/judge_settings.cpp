#include "arena/analysis/judge_settings.hpp"

#include <fmt/core.h>

#include "arena/base/digest.hpp"
#include "arena/base/files.hpp"
#include "arena/bot_files/file_tracker.hpp"
#include "arena/options/common_options.hpp"
#include "arena/player/bot_options.hpp"
#include "arena/process/local_launcher.hpp"

namespace sungka::arena {
namespace {

constexpr BotLimits sigay_effort{.nodes = 4000};
constexpr BotLimits other_judges_effort{.depth = 6};

/// Raise it when the same judge would give other verdicts, so that stored ones are not reused.
constexpr int judging_version = 1;

std::string sigay_path() {
    return program_folder() + "/sungka-sigay";
}

}  // namespace

bool JudgeSettings::is_sigay() const {
    return bot.program.command == std::vector{sigay_path()};
}

std::string JudgeSettings::description() const {
    return fmt::format("{} at {}{}", bot.name, bot.limits.text(),
                       proof_nodes ? fmt::format(" proof-nodes={}", *proof_nodes) : "");
}

std::string JudgeSettings::identity(const Rules& rules, const std::stop_token& stop) const {
    Plan plan{.rules = rules, .entrants = {bot}, .timing = timing};
    if (!is_sigay()) {
        LocalLauncher launcher;
        try_new_bots(plan, launcher, {}, stop);
    }
    return sha256(fmt::format("{} {} {} {}", judging_version, is_sigay(),
                              plan.entrants[0].identity(),
                              proof_nodes ? std::to_string(*proof_nodes) : "usual"));
}

JudgeSettings default_judge() {
    return {.bot = {.name = "sigay",
                    .program = {.command = {sigay_path()}, .dir = "/"},
                    .limits = sigay_effort}};
}

JudgeSettings read_judge_settings(const Settings& flags, const std::vector<std::string>& words) {
    const Settings bot = one_bot_from_words(flags.text("judge").value_or("sigay"), words);
    JudgeSettings judge{read_entrant(bot, read_limits(flags, {})), read_timing(flags),
                        flags.number("proof-nodes", 0, INT64_MAX)};
    if (judge.bot.limits == BotLimits{})
        judge.bot.limits = judge.is_sigay() ? sigay_effort : other_judges_effort;
    if (judge.bot.limits.tc)
        throw InputError("a judge has no game clock: give it depth, nodes or movetime, not tc");
    if (judge.proof_nodes && !judge.is_sigay())
        throw InputError("--proof-nodes is for the judge sigay, since no other bot can prove");
    return judge;
}

}  // namespace sungka::arena
