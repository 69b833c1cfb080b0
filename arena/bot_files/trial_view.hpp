/// What a bot is shown in a sandboxed trial: all that could turn out to be its own.
#pragma once

#include "arena/process/bot_homes.hpp"
#include "arena/sandbox/sandbox_view.hpp"

namespace sungka::arena {

/// The program with the contents of its homes added as files. Left out are the other bots, the run,
/// links that lead elsewhere and, in a crowded folder, files of the commonest types.
Program with_homes_shown(const Program& program, const BotHomes& homes, const SandboxView& view);

}  // namespace sungka::arena
