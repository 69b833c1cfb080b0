/// The flags that say how submissions are unpacked and built.
#pragma once

#include "arena/options/settings.hpp"
#include "arena/submission/admission.hpp"

namespace sungka::arena {

inline constexpr OptionSpec admission_flags[] = {
    {"languages", "DIR", "a folder of language recipes that add to or replace the shipped ones"},
    {"submission-mb", "MB", "the most that a submission may unpack to (default 64)"},
    {"build-timeout", "S", "how long a build may take (default 120)"},
    {"build-memory-mb", "MB", "a build's memory (default 2048)"},
    {"build-cache", "DIR", "where builds are kept for later (default ~/.cache/sungka/builds)"},
    {"build-cache-mb", "MB", "its size; the least recently used builds go first (default 2048)"},
};

/// Reads `admission_flags`, the rules and the timing.
AdmissionSettings read_admission_settings(const Settings& settings);

}  // namespace sungka::arena
