/// The settings of the intake, and its TOML files: a submission's manifest and the recipes.
#pragma once

#include "arena/config/settings.hpp"
#include "arena/contest/admission.hpp"

namespace sungka::arena {

inline constexpr Key admission_keys[] = {
    {"languages", "DIR", "a folder of language recipes that add to or replace the shipped ones"},
    {"submission-mb", "MB", "the most that a submission may unpack to (default 64)"},
    {"build-timeout", "S", "how long a build may take (default 120)"},
    {"build-memory-mb", "MB", "a build's memory (default 2048)"},
    {"build-cache", "DIR", "where builds are kept for later (default ~/.cache/sungka/builds)"},
};

/// Reads `admission_keys`, the rules and the timing.
AdmissionSettings read_admission_settings(const Settings& settings);

/// Throws InputError.
Manifest read_manifest(const std::string& path);

/// Each NAME.toml in the host's folder, then the shipped recipes that those do not replace.
/// Throws InputError.
std::vector<Recipe> read_recipes(const std::optional<std::string>& hosts_folder = std::nullopt);

}  // namespace sungka::arena
