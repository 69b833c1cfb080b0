#include "arena/cli/commands.hpp"
#include "arena/cli/playing.hpp"

namespace sungka::arena {

Command resume_command() {
    return {"resume",
            "DIR",
            "Finish a stopped run, or extend a finished one",
            "No stored pair is played again. On a finished run it only prints the results.\n"
            "A Swiss or a knockout cannot be extended.",
            "sungka resume runs/league --pairs 500",
            join_keys(Key{"pairs", "N", "the new total, in place of the run's own --pairs"},
                      machine_keys),
            [](const Arguments& arguments) {
                return resume_run(arguments.only_word("run folder"), arguments.flags);
            }};
}

}  // namespace sungka::arena
