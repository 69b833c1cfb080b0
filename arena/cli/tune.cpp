#include "arena/cli/commands.hpp"
#include "arena/cli/playing.hpp"
#include "arena/config/plan_config.hpp"
#include "arena/config/toml_file.hpp"

namespace sungka::arena {
namespace {

constexpr Key tuning_keys[] = {
    {"pairs", "N", "pairs of games in all (default 2000)"},
    {"batch", "N", "pairs between changes of the values, and so the most at once (default 16)"},
    {"rate", "R", "how many steps a win moves a value, in the end (default 1/sqrt(horizon))"},
    {"horizon", "N", "the pair by which steps and rate have shrunk to size (default: the last)"},
};

std::vector<Key> keys() {
    std::vector<Key> shared = playing_keys();
    std::erase_if(shared, [](const Key& key) {
        return key.name == "pairs" || key.name == "anchor" || key.name == "first-mover";
    });
    return join_keys(tuning_keys, shared);
}

int run_tune(const Arguments& arguments) {
    const Settings file = read_toml(arguments.only_word("file"));
    file.allow_only(keys(), {"bot", "parameter"});
    const Settings settings = overridden(file, arguments.flags);
    return start_run(read_plan(settings, Format::tune), settings, "tune");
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
        keys(),
        run_tune};
}

}  // namespace sungka::arena
