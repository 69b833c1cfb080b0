#include "arena/cli/commands.hpp"
#include "arena/cli/playing.hpp"
#include "arena/formats/format_options.hpp"

namespace sungka::arena {
namespace {

std::vector<OptionSpec> tournament_flags() {
    static const std::string help = format_help(is_tournament);
    return join_flags(format_flags(is_tournament, help), playing_flags());
}

int run_tournament(const Arguments& arguments) {
    return play_and_print(arguments, with_file(arguments, tournament_flags(), {"bot", "limits"}));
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
            tournament_flags(),
            run_tournament};
}

}  // namespace sungka::arena
