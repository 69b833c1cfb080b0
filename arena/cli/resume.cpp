
#include "arena/cli/commands.hpp"
#include "arena/cli/run_printer.hpp"
#include "arena/cli/signals.hpp"
#include "arena/contest/resume_any.hpp"
#include "arena/player/bot_options.hpp"

namespace sungka::arena {
namespace {

int run_resume(const Arguments& arguments) {
    Settings settings = arguments.flags;
    const std::vector<std::string>& words = arguments.words;
    if (settings.flag("add")) {
        if (words.size() < 2) throw InputError("--add takes a bot: sungka resume DIR --add BOT");
        settings.tables = bots_from_words({words.begin() + 1, words.end()});
    }
    const std::string& folder = settings.flag("add") ? words[0] : arguments.only_word("run folder");
    const RunChanges changes = read_run_changes(settings);
    const RunOptions options = read_run_options(settings);

    if (holds_final(folder)) ignore_hangup();
    RunPrinter printer(settings.flag("json"));
    return printer.finish(
        resume_any_run(folder, changes, options, printer, arguments.stop_token()));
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
            join_flags(change_flags, run_flags(), json_flag),
            run_resume};
}

}  // namespace sungka::arena
