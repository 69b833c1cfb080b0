#include "arena/cli/commands.hpp"
#include "arena/cli/playing.hpp"
#include "arena/formats/tune/options.hpp"

namespace sungka::arena {
namespace {

std::vector<OptionSpec> tune_flags() {
    std::vector<OptionSpec> shared = playing_flags();
    std::erase_if(shared, [](const OptionSpec& key) {
        return key.name == "pairs" || key.name == "anchor" || key.name == "first-mover";
    });
    return join_flags(tuning_flags, shared);
}

int run_tune(const Arguments& arguments) {
    return play_and_print(arguments, with_file(arguments, tune_flags(), {"bot", "parameter"}),
                          "tune");
}

}  // namespace

Command tune_command() {
    return {
        "tune",
        "FILE",
        "Tune a bot's numeric options by SPSA",
        "The file's keys are these flags' names, with one [[bot]] table, and for each option a\n"
        "[[parameter]] table with its name, start, min and max. Flags override the file.",
        "sungka tune configs/examples/tune.toml --pairs 500",
        tune_flags(),
        run_tune};
}

}  // namespace sungka::arena
