#include "arena/cli/playing.hpp"

#include <fmt/core.h>

#include "arena/cli/dry_run.hpp"
#include "arena/cli/run_printer.hpp"
#include "arena/options/toml_file.hpp"
#include "arena/player/bot_options.hpp"
#include "arena/run/plan_options.hpp"
#include "arena/run/run.hpp"
#include "arena/sandbox/sandbox_options.hpp"

namespace sungka::arena {

std::vector<OptionSpec> playing_flags() {
    return join_flags(plan_flags(), out_flag, dry_run_flag, run_flags(), json_flag, sandbox_flag,
                      sandbox_flags);
}

Settings with_two_bots(const Arguments& arguments) {
    Settings settings = arguments.flags;
    settings.tables = bots_from_words(arguments.words);
    if (settings.tables.size() != 2) {
        throw InputError(fmt::format(
            "sungka {} takes 2 bots, and got {}. Quote a command line, as in \"python3 bot.py\"",
            arguments.command, settings.tables.size()));
    }
    return settings;
}

Settings with_file(const Arguments& arguments, std::span<const OptionSpec> keys,
                   std::initializer_list<std::string_view> tables) {
    const Settings file = read_toml(arguments.only_word("file"));
    file.allow_only(keys, tables);
    return overridden(file, arguments.flags);
}

int play_and_print(const Arguments& arguments, const Settings& settings, std::string format) {
    Plan plan = read_plan(settings, {.format = std::move(format)});
    if (settings.flag("dry-run")) return print_dry_run(plan, settings);
    RunOptions options = read_run_options(settings);
    options.folder_suffix = arguments.command;
    RunPrinter printer(settings.flag("json"));
    return printer.finish(play_run(std::move(plan), options, printer, arguments.stop_token()));
}

}  // namespace sungka::arena
