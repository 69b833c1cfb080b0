#include "arena/submission/submission_options.hpp"

#include <cmath>

#include "arena/base/cache_folder.hpp"
#include "arena/options/common_options.hpp"
#include "arena/submission/recipe_file.hpp"

namespace sungka::arena {

AdmissionSettings read_admission_settings(const Settings& settings) {
    AdmissionSettings admission{read_rules(settings), read_timing(settings),
                                read_recipes(settings.path("languages"))};
    admission.size.size_mb =
        settings.number("submission-mb", 1, 1024).value_or(admission.size.size_mb);
    BuildSettings& build = admission.build;
    if (const auto seconds = settings.real("build-timeout", 0.001, 86'400)) {
        build.timeout = Milliseconds(std::llround(*seconds * 1000));
    }
    build.memory_mb = settings.number("build-memory-mb", 16, 1 << 24).value_or(build.memory_mb);
    build.cache = settings.path("build-cache").value_or(cache_folder("builds"));
    build.cache_mb = settings.number("build-cache-mb", 0, 1 << 24).value_or(build.cache_mb);
    return admission;
}

}  // namespace sungka::arena
