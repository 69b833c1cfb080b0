/// What the public may read of a forfeit. The Plan alone decides it, so no later report or resume
/// can put back what a contest leaves out.
#pragma once

#include "arena/base/json_object.hpp"
#include "arena/model/plan.hpp"
#include "arena/model/records.hpp"

namespace sungka::arena {

/// In a contest, only the cause. Elsewhere also what happened and the bot's last line, with no
/// file paths. Never its standard error.
JsonObject forfeit_data(const Plan& plan, int bot, const Fault& fault);

}  // namespace sungka::arena
