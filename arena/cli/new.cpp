#include <filesystem>

#include <fmt/core.h>

#include "arena/base/display.hpp"
#include "arena/base/files.hpp"
#include "arena/cli/commands.hpp"
#include "arena/cli/terminal.hpp"
#include "arena/submission/starters.hpp"

namespace sungka::arena {
namespace {

namespace fs = std::filesystem;

int run_new(const Arguments& arguments) {
    const std::vector<std::string>& words = arguments.words;
    if (words.size() != 2 || words[1].empty()) {
        throw InputError("sungka new takes a language and a folder: sungka new python mybot");
    }
    const int language = choice_index("the language", words[0], starter_languages);
    const fs::path folder = words[1];

    FileSet files;
    for (const auto& [name, contents] : starter_files(starter_languages[language])) {
        files[folder / name] = contents;
    }
    for (const auto& [path, contents] : files) {
        if (path_exists(path)) throw InputError(path + " exists already, so nothing was written");
    }
    make_folders(folder);
    for (const auto& [path, contents] : files) {
        write_file(path, contents);
        print("wrote " + printable(path) + '\n');
    }
    // Without a slash, a folder such as "greedy" would be taken for the built-in bot.
    const std::string word = folder.has_parent_path() ? words[1] : (folder / "").native();
    print(fmt::format("\nREADME.md says how to play it. Before you hand it in: sungka check {}\n",
                      printable(shell_word(word))));
    return exit_status::done;
}

}  // namespace

Command new_command() {
    return {"new",
            "cpp|python|java|javascript DIR",
            "Write a starter bot, which is also a valid submission",
            "It has the command loop, the rules of one round and a small search to improve,\n"
            "and needs only its language's standard library. No file is overwritten.",
            "sungka new python mybot",
            {},
            run_new};
}

}  // namespace sungka::arena
