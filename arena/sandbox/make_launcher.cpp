#include "arena/sandbox/make_launcher.hpp"

#include <cassert>

#include "arena/sandbox/protection_checks.hpp"

namespace sungka::arena {
namespace {

std::vector<std::string> paths_to_hide(const Plan& plan, const std::string& folder,
                                       std::vector<std::string> hidden = {}) {
    hidden.push_back(folder);
    if (plan.contest) hidden.push_back(plan.contest->submissions);
    for (const Entrant& bot : plan.entrants) {
        for (const BotFile& file : bot.program.files) {
            if (file.is_named()) hidden.push_back(file.path);
        }
    }
    return hidden;
}

std::unique_ptr<SandboxLauncher> tried_sandbox(const SandboxSettings& settings,
                                               std::vector<std::string> hidden) {
    auto launcher = std::make_unique<SandboxLauncher>(settings, std::move(hidden));
    require_protections(*launcher);
    return launcher;
}

}  // namespace

std::unique_ptr<Launcher> make_launcher(const std::optional<SandboxSettings>& sandbox,
                                        std::vector<std::string> hidden) {
    if (!sandbox) return std::make_unique<LocalLauncher>();
    return tried_sandbox(*sandbox, std::move(hidden));
}

std::unique_ptr<Launcher> make_launcher(const Plan& plan, const std::string& run_folder) {
    return make_launcher(plan.sandbox, paths_to_hide(plan, run_folder));
}

std::unique_ptr<SandboxLauncher> make_sandbox(const Plan& plan, const std::string& run_folder,
                                              std::vector<std::string> hidden) {
    assert(plan.sandbox);
    return tried_sandbox(*plan.sandbox, paths_to_hide(plan, run_folder, std::move(hidden)));
}

}  // namespace sungka::arena
