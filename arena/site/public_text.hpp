/// What the public may read of a bot. The Plan alone decides it, so no later report or resume can
/// put back what a contest leaves out.
#pragma once

#include "arena/base/json_object.hpp"
#include "arena/model/plan.hpp"
#include "arena/model/records.hpp"

namespace sungka::arena {

/// Its name, which in a contest is its entry's alias, and whether it is a house bot.
JsonObject identity_data(const Plan& plan, int bot);

/// In a contest, only the cause. Elsewhere also what happened and the bot's last line, with no
/// file paths. Never its standard error.
JsonObject forfeit_data(const Plan& plan, int bot, const Fault& fault);

}  // namespace sungka::arena
