#include "arena/run/placement.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "arena/base/display.hpp"
#include "arena/base/log.hpp"
#include "arena/base/machine.hpp"
#include "arena/formats/schedule.hpp"

namespace sungka::arena {

int cores_per_game(const Plan& plan) {
    int cores = 1;
    for (const Entrant& entrant : plan.entrants) cores = std::max(cores, entrant.cores);
    return cores;
}

Placement place_slots(const Plan& plan, const RunOptions& options, const std::vector<int>& cpus,
                      int cores) {
    const int per_game = cores_per_game(plan);
    const int asked = options.concurrency.value_or(std::max(1, cores / per_game));

    Placement placement;
    placement.slots.resize(std::min<std::int64_t>(asked, planned_pairs(plan).value_or(asked)));
    if (asked * per_game > cores) {
        placement.warning = fmt::format(
            "a concurrency of {} needs {}, and we may use {}. Bots get less CPU than their clocks "
            "say; lower --concurrency{}",
            asked, count_of(std::int64_t{asked} * per_game, "core"), cores,
            plan.timing.clock == ClockKind::cpu ? "" : ", or use --clock cpu");
    }
    if (options.affinity || std::ranges::any_of(plan.entrants, &Entrant::pinned)) {
        std::size_t next = 0;
        for (std::vector<int>& slot : placement.slots) {
            for (int core = 0; core < per_game; ++core) slot.push_back(cpus[next++ % cpus.size()]);
        }
    }
    return placement;
}

SlotCpus place_slots(const Plan& plan, const RunOptions& options) {
    // Only --affinity promises the first CPUs. Other contests may be playing on those.
    const std::vector<int> cpus = options.affinity ? allowed_cpus() : allowed_cpus_from_here();
    Placement placement = place_slots(plan, options, cpus, usable_cores());
    if (!placement.warning.empty()) log::warn(placement.warning);
    return std::move(placement.slots);
}

}  // namespace sungka::arena
