#include "arena/run/make_slots.hpp"

#include "arena/base/log.hpp"
#include "arena/remote/remote_slots.hpp"
#include "arena/run/placement.hpp"

namespace sungka::arena {

std::unique_ptr<Slots> make_slots(const Plan& plan, const RunOptions& options,
                                  [[maybe_unused]] const RunFolder& folder, Launcher& launcher,
                                  Transcript* transcript,
                                  [[maybe_unused]] const std::stop_token& stop) {
#ifndef SUNGKA_WITHOUT_NATS
    if (options.nats) {
        auto slots = std::make_unique<RemoteSlots>(
            *options.nats, Announcement{.cores = cores_per_game(plan), .sandbox = plan.sandbox},
            plan.rules, folder.file(RunFolder::queue_id_name), launcher, stop);
        if (options.concurrency || options.affinity || options.transcript) {
            log::warn("--concurrency, --affinity and --transcript do not reach the workers");
        }
        if (plan.contest) folder.make_private();  // it has gained the queue's id
        return slots;
    }
#endif
    return std::make_unique<LocalSlots>(place_slots(plan, options), launcher, transcript);
}

}  // namespace sungka::arena
