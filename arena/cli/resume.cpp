#include "arena/cli/commands.hpp"
#include "arena/cli/playing.hpp"
#include "arena/config/bot_config.hpp"

namespace sungka::arena {
namespace {

constexpr Key changing_keys[] = {
    {"pairs", "N", "the new total, in place of the run's own --pairs"},
    {"accept-changed", "NAME", "play on with a bot whose files have changed; may be repeated",
     true},
    {"add", "", "place the bots that follow DIR in a ladder"},
    {"retire", "NAME", "stop pairing a bot of a ladder; may be repeated", true},
};

int run_resume(const Arguments& arguments) {
    Settings settings = arguments.flags;
    if (!settings.flag("add")) return resume_run(arguments.only_word("run folder"), settings);
    const std::vector<std::string>& words = arguments.words;
    if (words.size() < 2) throw InputError("--add takes a bot: sungka resume DIR --add BOT");
    settings.tables = bots_from_words({words.begin() + 1, words.end()});
    return resume_run(words[0], settings);
}

}  // namespace

Command resume_command() {
    return {"resume",
            "DIR [--add BOT...]",
            "Finish a stopped run, or extend a finished one",
            "No stored pair is played again. On a finished run it only prints the results.\n"
            "A changed bot stops the run, unless it is accepted: the run then records from which "
            "game.\n"
            "A Swiss or a knockout cannot be extended. A ladder can also gain and lose bots.",
            "sungka resume runs/league --pairs 500",
            join_keys(changing_keys, machine_keys),
            run_resume};
}

}  // namespace sungka::arena
