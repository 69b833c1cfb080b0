#include "arena/cli/venue.hpp"

#include "arena/process/sandbox_trials.hpp"

namespace sungka::arena {
namespace {

std::vector<std::string> paths_to_hide(const Plan& plan, const std::string& folder) {
    std::vector<std::string> hidden{folder};
    if (plan.contest) hidden.push_back(plan.contest->submissions);
    for (const Entrant& bot : plan.entrants) {
        for (const BotFile& file : bot.program.files) {
            if (file.is_named()) hidden.push_back(file.path);
        }
    }
    return hidden;
}

}  // namespace

Venue::Venue(const Plan& plan, const std::string& folder)
    : launcher_(make_launcher(plan.sandbox, paths_to_hide(plan, folder))) {}

SandboxLauncher& Venue::sandbox() const {
    return dynamic_cast<SandboxLauncher&>(*launcher_);
}

}  // namespace sungka::arena
