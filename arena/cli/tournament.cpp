#include "arena/cli/commands.hpp"
#include "arena/cli/playing.hpp"
#include "arena/config/plan_config.hpp"
#include "arena/config/toml_file.hpp"

namespace sungka::arena {
namespace {

std::vector<Key> keys() {
    return join_keys(tournament_keys, playing_keys(), sprt_keys);
}

int run_tournament(const Arguments& arguments) {
    const Settings file = read_toml(arguments.only_word("file"));
    file.allow_only(keys(), {"bot", "limits"});
    const Settings settings = overridden(file, arguments.flags);
    return start_run(read_plan(settings, Format::round_robin), settings, "tournament");
}

}  // namespace

Command tournament_command() {
    return {"tournament",
            "FILE",
            "Play the tournament of a TOML file",
            "The file's keys are these flags' names, with a [[bot]] table for each bot. Flags "
            "override\n"
            "the file. A run's own plan.toml repeats that run.",
            "sungka tournament configs/demo.toml --pairs 10",
            keys(),
            run_tournament};
}

}  // namespace sungka::arena
