/// The plans of a hosted contest: the stored one, which is its ladder's, and each final's.
#pragma once

#include "arena/contest/hosted/hosting_options.hpp"

namespace sungka::arena {

/// Tries the house bots, and copies their files.
Plan new_hosted_plan(const HostingSettings& settings, const RunFolder& folder, Launcher& launcher);

/// `stored` with the settings that may change between starts. Throws InputError if another has.
Plan continued_hosted_plan(Plan stored, const HostingSettings& settings, const RunFolder& folder);

/// The stored terms and house bots, in the format that the settings now give.
Plan plan_of_final(const Plan& stored, const HostingSettings& settings, int number);

}  // namespace sungka::arena
