/// Makes the launcher that a run or a worker asks for. Each function tests the sandbox first, and
/// throws InputError if it lacks a protection that its settings do not accept as missing.
#pragma once

#include <memory>

#include "arena/model/plan.hpp"
#include "arena/process/channel.hpp"

namespace sungka::arena {

class SandboxLauncher;

/// A plain launcher if `sandbox` is empty. No bot sees a `hidden` path, unless it is its own file.
std::unique_ptr<Launcher> make_launcher(const std::optional<SandboxSettings>& sandbox,
                                        std::vector<std::string> hidden);

/// A sandbox hides the run's folder from the bots, and the bots from each other.
std::unique_ptr<Launcher> make_launcher(const Plan& plan, const std::string& run_folder);

/// The same, for a plan that has a sandbox. It also hides the `hidden` paths.
std::unique_ptr<SandboxLauncher> make_sandbox(const Plan& plan, const std::string& run_folder,
                                              std::vector<std::string> hidden = {});

}  // namespace sungka::arena
