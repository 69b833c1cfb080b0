
#include <fmt/core.h>

#include "arena/base/display.hpp"
#include "arena/base/json_object.hpp"
#include "arena/cli/commands.hpp"
#include "arena/cli/terminal.hpp"
#include "arena/model/program_files.hpp"
#include "arena/report/text_table.hpp"
#include "arena/store/store.hpp"

namespace sungka::arena {
namespace {

constexpr std::size_t short_hash_length = 12;

std::vector<BotFile> files_of(const Program& program) {
    std::vector<BotFile> files = program.files;
    std::erase_if(files, [](const BotFile& file) { return !is_needed(file); });
    return files;
}

JsonObject bot_json(const Entrant& bot) {
    std::vector<JsonObject> files;
    for (const BotFile& file : files_of(bot.program)) {
        files.push_back(
            JsonObject()
                .add("path", file.path)
                .add("use", name_of(file.use))
                .add("sha256", file.is_hashed() ? std::optional(file.sha256) : std::nullopt));
    }
    return JsonObject()
        .add("name", bot.name)
        .add("identity", bot.identity())
        .add("complete", bot.program.files_complete)
        .add("files", files);
}

std::string bot_text(const Entrant& bot) {
    TextTable table({"Use", "SHA-256", "Path"}, 3);
    for (const BotFile& file : files_of(bot.program)) {
        table.add_row({std::string(name_of(file.use)),
                       file.is_hashed() ? file.sha256.substr(0, short_hash_length) : "-",
                       file.path});
    }
    return fmt::format(
        "{}: {}{}\n{}", printable(bot.name), count_of(count_files(bot.program), "file"),
        bot.program.files_complete ? "" : ", and perhaps modules and data that were not recorded",
        table.text());
}

int run_files(const Arguments& arguments) {
    const Store store(arguments.only_word("run folder"), Store::Access::read);
    const std::vector<Entrant>& entrants = store.plan().entrants;
    if (arguments.flags.flag("json")) {
        std::vector<JsonObject> bots;
        bots.reserve(entrants.size());
        for (const Entrant& bot : entrants) bots.push_back(bot_json(bot));
        print(JsonObject().add("bots", bots).line());
    } else {
        for (const Entrant& bot : entrants)
            print((&bot == entrants.data() ? "" : "\n") + bot_text(bot));
    }
    return exit_status::done;
}

}  // namespace

Command files_command() {
    return {"files",
            "DIR",
            "List the files of each bot of a run",
            "These are what the run hashes, what the sandbox shows and what workers receive.\n"
            "A file is named (by the command, an option or files=), read at the start, read\n"
            "late (first in a game), or rewritten by the bot, and then it is not hashed.",
            "sungka files runs/league",
            {json_flag},
            run_files};
}

}  // namespace sungka::arena
