/// How many games run at once, and on which cores.
#pragma once

#include "arena/model/plan.hpp"
#include "arena/run/local_slots.hpp"
#include "arena/run/run_options.hpp"

namespace sungka::arena {

struct Placement {
    SlotCpus slots;
    std::string warning;  ///< empty unless the games need more cores than there are
};

/// Only one bot of a game thinks at a time, so a game needs only the cores of the bot that uses
/// more.
int cores_per_game(const Plan& plan);

/// `cpus` are those that we may run on, and `cores` how many of them we may keep busy.
Placement place_slots(const Plan& plan, const RunOptions& options, const std::vector<int>& cpus,
                      int cores);

/// The same, with this machine's CPUs. It logs the warning.
SlotCpus place_slots(const Plan& plan, const RunOptions& options);

}  // namespace sungka::arena
