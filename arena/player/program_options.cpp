#include "arena/player/program_options.hpp"

#include <wordexp.h>

#include <algorithm>
#include <filesystem>

#include <fmt/core.h>

#include "arena/base/digest.hpp"
#include "arena/base/files.hpp"
#include "arena/model/program_files.hpp"
#include "arena/process/bot_homes.hpp"

namespace sungka::arena {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view built_in_prefix = "sungka-";

std::optional<std::string> built_in(const std::string& name) {
    if (name.find('/') != std::string::npos) return std::nullopt;
    std::string path = program_folder() + '/' + std::string(built_in_prefix) + lower_case(name);
    return is_regular_file(path) ? std::optional(path) : std::nullopt;
}

std::string built_in_suggestion(const std::string& word) {
    std::vector<std::string> names;
    for (const auto& entry : fs::directory_iterator(program_folder())) {
        const std::string file = entry.path().filename();
        if (file.starts_with(built_in_prefix)) names.push_back(file.substr(built_in_prefix.size()));
    }
    return suggestion(word, std::vector<std::string_view>(names.begin(), names.end()));
}

std::optional<std::string> file_in(const std::vector<std::string>& folders, const std::string& name,
                                   int rights = F_OK) {
    for (const std::string& folder : folders) {
        std::string path = absolute_path(name, folder);
        if (is_regular_file(path) && ::access(path.c_str(), rights) == 0) return path;
    }
    return std::nullopt;
}

std::optional<std::string> on_search_path(const std::string& name) {
    const char* const path = std::getenv("PATH");
    if (path == nullptr || name.find('/') != std::string::npos) return std::nullopt;
    const auto folders = split(path, ':');
    return file_in({folders.begin(), folders.end()}, name, X_OK);
}

std::vector<std::string> split_as_shell(const std::string& line) {
    wordexp_t expansion{};
    if (::wordexp(line.c_str(), &expansion, WRDE_NOCMD | WRDE_UNDEF) != 0) {
        throw InputError(quote(line) +
                         " is not a file or a plain command line: it has an open quote, an unset "
                         "variable, or one of |&;<>(){}` outside quotes. No shell is run");
    }
    std::vector<std::string> words(expansion.we_wordv, expansion.we_wordv + expansion.we_wordc);
    ::wordfree(&expansion);
    return words;
}

class ProgramReader {
public:
    explicit ProgramReader(const Settings& bot) : bot_(bot), command_(*bot.find("command")) {
        program_.dir = absolute_path(bot.path("dir").value_or(command_.folder));
    }

    NamedProgram read(const std::vector<OptionSetting>& options) {
        if (!fs::is_directory(program_.dir)) throw InputError("there is no folder " + program_.dir);
        const std::vector<std::string> words = command_words();
        if (words.empty() || words[0].empty()) throw InputError("its command is empty");
        program_.command = words;
        program_.command[0] = find_program(words[0], words.size() > 1 || command_.is_list);

        for (std::size_t index = 1; index < words.size(); ++index) add_if_file(words[index]);
        const std::string& executable = program_.command[0];
        const bool is_system = is_system_program(words[0]);
        const std::string main_file =
            is_system && !program_.files.empty() ? program_.files[0].path : executable;
        if (!is_system) add_file(executable);

        for (std::size_t index = 1; index < words.size(); ++index) {
            add_if_file(words[index].substr(words[index].find('=') + 1));  // --book=main.bin
        }
        for (const OptionSetting& option : options) add_if_file(option.value);
        add_listed_files();
        program_.hash = hash_of_command(program_);
        if (parent_of(executable) != program_folder() || !is_built_in(program_)) {
            program_.homes = homes_of(program_, options);
        }
        program_.files_complete = true;
        return {program_, name_from(main_file)};
    }

private:
    std::vector<std::string> command_words() const {
        if (command_.is_list) return command_.values;
        const std::string& text = command_.text();
        if (built_in(text) || file_in({program_.dir, command_.folder}, text)) return {text};
        std::vector<std::string> words = split_as_shell(text);
        if (words.size() > 1 && built_in(words[0]) && words[1].find('=') != std::string::npos) {
            throw InputError("a setting such as " + quote(words[1]) +
                             " goes outside the quotes, or in a file on a line of its own");
        }
        return words;
    }

    /// In a command line, as in a shell, a bare word is not looked for in the folder first.
    std::string find_program(const std::string& word, bool in_command_line) const {
        auto path = built_in(word);
        if (!path && in_command_line) path = on_search_path(word);
        if (!path) path = file_in({program_.dir}, word);
        if (!path) path = file_beside_dir(word);
        if (!path) path = on_search_path(word);
        if (!path) {
            throw InputError("cannot find " + quote(word) +
                             " as a built-in bot, a file or a program on the PATH" +
                             built_in_suggestion(word));
        }
        if (::access(path->c_str(), X_OK) != 0) {
            throw InputError(*path +
                             " is not executable. Use chmod +x, or name its interpreter too, as in "
                             "\"python3 bot.py\"");
        }
        return *path;
    }

    /// With `dir=`, a path may also lead from the current folder into that one, as in `old/bot
    /// dir=old`. A file of that name outside `dir` is probably a mistake, so it is refused.
    std::optional<std::string> file_beside_dir(const std::string& word) const {
        auto path = file_in({command_.folder}, word);
        if (!path || is_within(resolved_path(*path), resolved_path(program_.dir)) ||
            is_within(*path, program_.dir))
            return path;
        throw InputError(
            fmt::format("there is no {} in its dir, {}. If you meant {}, give that full path",
                        quote(word), program_.dir, *path));
    }

    bool is_system_program(const std::string& word) const {
        const std::string& path = program_.command[0];
        if (fs::path(path).filename().native().starts_with(built_in_prefix)) return false;
        if (path.starts_with("/usr/bin/") || path.starts_with("/bin/")) return true;
        if (fs::path(path).filename().native().starts_with("python") &&
            !environment_holding(path).empty()) {
            return true;
        }
        // Any other program on the PATH is an interpreter if it is given a file. Otherwise it is
        // the bot.
        return !program_.files.empty() && path == on_search_path(fs::path(word).filename());
    }

    void add_listed_files() {
        const Setting* listed = bot_.find("files");
        if (listed == nullptr) return;
        for (const std::string& name : listed->values) {
            std::string path = absolute_path(name, listed->folder);
            if (!path_exists(path)) path = absolute_path(name, program_.dir);
            if (!path_exists(path)) throw InputError("files: there is no " + quote(name));
            add_file(path);
        }
    }

    void add_if_file(const std::string& word) {
        if (const auto file = file_in({program_.dir}, word)) add_file(*file);
    }

    void add_file(const std::string& path) {
        if (find_file(program_, path) == nullptr)
            program_.files.push_back({path, sha256_of_path(path)});
    }

    static std::string name_from(const std::string& path) {
        const std::string stem = fs::path(path).stem();
        return stem.starts_with(built_in_prefix) ? stem.substr(built_in_prefix.size()) : stem;
    }

    const Settings& bot_;
    const Setting& command_;
    Program program_;
};

}  // namespace

bool is_built_in(const Program& program) {
    const std::string name = fs::path(program.command[0]).filename();
    return name.starts_with(built_in_prefix) && is_regular_file(program_folder() + '/' + name);
}

std::vector<std::string> homes_of(const Program& program,
                                  const std::vector<OptionSetting>& options) {
    std::vector<std::string> folders = code_folders(
        program.command, program.dir, find_file(program, program.command[0]) == nullptr);
    for (const OptionSetting& option : options) {
        const std::string path = absolute_path(option.value, program.dir);
        if (path != "/" && !is_system_path(path) && is_folder(path)) folders.push_back(path);
    }
    std::vector<std::string> homes{program.dir};
    for (std::string& folder : folders) {
        if (std::ranges::count(homes, folder) == 0) homes.push_back(std::move(folder));
    }
    return homes;
}

NamedProgram read_program(const Settings& bot, const std::vector<OptionSetting>& options) {
    if (!bot.has("command")) throw InputError(bot.place + ": this bot has no command");
    ProgramReader reader(bot);
    return at_place(bot.find("command")->place, [&] { return reader.read(options); });
}

}  // namespace sungka::arena
