#include "arena/run/run_options.hpp"

#include "arena/remote/nats_options.hpp"

namespace sungka::arena {
namespace {

constexpr OptionSpec slot_flags[] = {
    {"concurrency", "N|auto", "games at once (default auto: as the cores allow)"},
    affinity_flag,
    {"transcript", "", "log every line to and from the bots in DIR/transcript.log"},
    {"site", "", "write the results site, DIR/site, and keep it up to date"},
};

}  // namespace

std::vector<OptionSpec> run_flags() {
    return join_flags(slot_flags, nats_flags);
}

RunOptions read_run_options(const Settings& settings) {
    return {.folder = settings.path("out").value_or(""),
            .concurrency = read_concurrency(settings),
            .affinity = settings.flag("affinity"),
            .transcript = settings.flag("transcript"),
            .site = settings.flag("site"),
            .nats = read_nats_settings(settings)};
}

}  // namespace sungka::arena
