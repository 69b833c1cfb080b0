/// Opens the slots that a run's options ask for: on this machine, or on workers.
#pragma once

#include <memory>
#include <stop_token>

#include "arena/player/transcript.hpp"
#include "arena/process/channel.hpp"
#include "arena/referee/slots.hpp"
#include "arena/run/run_options.hpp"
#include "arena/store/run_folder.hpp"

namespace sungka::arena {

/// `transcript` may be null.
std::unique_ptr<Slots> make_slots(const Plan& plan, const RunOptions& options,
                                  const RunFolder& folder, Launcher& launcher,
                                  Transcript* transcript, const std::stop_token& stop);

}  // namespace sungka::arena
