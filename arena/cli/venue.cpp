#include "arena/cli/venue.hpp"

#include "arena/process/sandbox_trials.hpp"

namespace sungka::arena {
namespace {

std::unique_ptr<Launcher> make_launcher(const Plan& plan, const std::string& folder) {
    if (!plan.sandbox) return std::make_unique<LocalLauncher>();
    std::vector<std::string> hidden{folder};
    if (plan.contest) hidden.push_back(plan.contest->submissions);
    for (const Entrant& bot : plan.entrants) {
        for (const BotFile& file : bot.program.files) hidden.push_back(file.path);
    }
    auto launcher = std::make_unique<SandboxLauncher>(*plan.sandbox, hidden);
    require_protections(*launcher);
    return launcher;
}

}  // namespace

Venue::Venue(const Plan& plan, const std::string& folder)
    : launcher_(make_launcher(plan, folder)) {}

SandboxLauncher& Venue::sandbox() const {
    return dynamic_cast<SandboxLauncher&>(*launcher_);
}

}  // namespace sungka::arena
