/// Starts one of the arena's own programs, such as the judge of openings.
#pragma once

#include "arena/process/channel.hpp"

namespace sungka::arena {

/// The program is trusted, so a run's sandbox and its limits do not apply. It must start no
/// children: it is not registered with a Keeper, and it dies with the thread that started it.
class ToolLauncher final : public Launcher {
public:
    std::unique_ptr<Channel> launch(const Program& program) override;

    /// A tool is not part of a Plan, so there is no hash to compare with.
    void check_unchanged(const Program& /*program*/) override {}
};

}  // namespace sungka::arena
