#include "arena/cli/command.hpp"

#include <algorithm>
#include <sstream>

#include <boost/program_options/errors.hpp>
#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>
#include <boost/program_options/value_semantic.hpp>
#include <fmt/core.h>

#include "arena/base/files.hpp"
#include "arena/cli/terminal.hpp"
#include "arena/options/other_arenas.hpp"

namespace sungka::arena {
namespace {

namespace po = boost::program_options;

constexpr unsigned help_width = 100;

po::options_description describe(const Command& command) {
    po::options_description flags("Flags", help_width);
    for (const OptionSpec& key : command.options) {
        const std::string name(key.name);
        const std::string help(key.help);
        if (key.value_name.empty()) {
            flags.add_options()(name.c_str(), help.c_str());
        } else {
            flags.add_options()(name.c_str(),
                                po::value<std::string>()->value_name(std::string(key.value_name)),
                                help.c_str());
        }
    }
    flags.add_options()("help,h", "show this help");
    return flags;
}

std::string help_text(const Command& command) {
    std::ostringstream flags;
    flags << describe(command);
    return fmt::format("Usage: sungka {} {}{}[flags]\n\n{}.\n{}{}\n{}\nExample:\n  {}\n",
                       command.name, command.operands, command.operands.empty() ? "" : " ",
                       command.summary, command.details, command.details.empty() ? "" : "\n",
                       flags.str(), command.example);
}

const OptionSpec* key_named(const Command& command, std::string_view name) {
    const auto key = std::ranges::find(command.options, name, &OptionSpec::name);
    return key == command.options.end() ? nullptr : &*key;
}

[[noreturn]] void refuse_flag(const Command& command, const std::string& flag) {
    const std::string name = flag.substr(std::min(flag.find_first_not_of('-'), flag.size()));
    const std::string refusal = fmt::format("sungka {} has no flag {}", command.name, quote(flag));
    if (const auto advice = advice_for(name, command.options)) {
        throw InputError(fmt::format("{}. {}", refusal, *advice));
    }
    if (key_named(command, name) != nullptr || name == "help") {
        throw InputError(fmt::format("{}. Flags have two dashes: --{}", refusal, name));
    }
    std::vector<std::string> flags;
    flags.reserve(command.options.size());
    for (const OptionSpec& key : command.options) flags.push_back("--" + std::string(key.name));
    throw InputError(refusal + suggestion("--" + name, std::vector<std::string_view>(flags.begin(),
                                                                                     flags.end())));
}

/// Boost would read "-games" as five one-letter flags, so such words are looked for first.
void refuse_long_flags_with_one_dash(const Command& command,
                                     const std::vector<std::string>& arguments) {
    for (std::size_t index = 0; index < arguments.size() && arguments[index] != "--"; ++index) {
        const std::string& word = arguments[index];
        if (word.starts_with("--")) {
            const OptionSpec* key = key_named(command, std::string_view(word).substr(2));
            if (key != nullptr && !key->value_name.empty()) ++index;
        } else if (word.starts_with('-') && word.size() > 2) {
            refuse_flag(command, word.substr(0, word.find('=')));
        }
    }
}

std::vector<po::option> parse(const Command& command, const std::vector<std::string>& arguments) {
    refuse_long_flags_with_one_dash(command, arguments);
    try {
        return po::command_line_parser(arguments)
            .options(describe(command))
            .style(po::command_line_style::unix_style ^ po::command_line_style::allow_guessing)
            .run()
            .options;
    } catch (const po::unknown_option& error) {
        const std::string typed = error.get_option_name();
        refuse_flag(command, typed.substr(0, typed.find('=')));
    } catch (const po::error& error) {
        throw InputError(error.what());
    }
}

/// Rejects, with advice, the words that cutechess and fastchess take after `-engine` and
/// `-openings`.
void refuse_words_of_other_arenas(const Command& command, const Arguments& parsed) {
    if (key_named(command, "movetime") == nullptr && command.name != "check")
        return;  // the command takes no bots
    if (const Setting* openings = parsed.flags.find("openings")) {
        const std::string& value = openings->text();
        if ((value.starts_with("file=") || value.starts_with("format=")) && !path_exists(value)) {
            throw InputError("--openings takes the book's name alone, not " + quote(value));
        }
    }
    for (const std::string& word : parsed.words) {
        if (const auto advice = advice_for_engine_word(word); advice && !path_exists(word)) {
            throw InputError(fmt::format("a bot has no setting {}. {}",
                                         quote(word.substr(0, word.find('='))), *advice));
        }
    }
}

void add_flag(Settings& flags, const OptionSpec& key, const po::option& option) {
    Setting setting{option.string_key, {option.value.empty() ? "true" : option.value[0]}};
    if (const Setting* earlier = flags.find(key.name)) {
        if (!key.repeats) throw InputError(setting.label() + " is given twice");
        setting.values.insert(setting.values.begin(), earlier->values.begin(),
                              earlier->values.end());
    }
    flags.set(std::move(setting));
}

}  // namespace

const std::string& Arguments::only_word(std::string_view what) const {
    if (words.size() == 1) return words[0];
    throw InputError(fmt::format("sungka {0} takes one {1}, and got {2}. See: sungka {0} --help",
                                 command, what, words.size()));
}

std::string take_run_folder(const Arguments& arguments, std::vector<std::string>& words) {
    if (words.empty()) return arguments.only_word("run folder");
    auto word = std::ranges::find_if(words, is_folder);
    if (word == words.end()) word = words.begin();
    std::string folder = *word;
    words.erase(word);
    return folder;
}

int run_command(const Command& command, const std::vector<std::string>& arguments,
                const std::function<std::stop_token()>& stop_token) {
    Arguments parsed{.command = command.name,
                     .flags = {.place = fmt::format("sungka {}", command.name)},
                     .stop_token = stop_token};
    for (const po::option& option : parse(command, arguments)) {
        if (option.string_key == "help") {
            print(help_text(command));
            return exit_status::done;
        }
        if (option.string_key.empty()) parsed.words.push_back(option.value.at(0));
        for (const OptionSpec& key : command.options) {
            if (key.name == option.string_key) add_flag(parsed.flags, key, option);
        }
    }
    for (const std::string& word : parsed.words) {
        // A URL may contain a password, so reject it before another error can quote it.
        if (word.starts_with("nats://") || word.starts_with("tls://"))
            throw InputError("a server's URL goes after --nats");
    }
    if (command.operands.empty() && !parsed.words.empty()) {
        throw InputError(
            fmt::format("sungka {} takes only flags, not {}. Quote a value with spaces",
                        command.name, quote(parsed.words[0])));
    }
    refuse_words_of_other_arenas(command, parsed);
    return command.run(parsed);
}

}  // namespace sungka::arena
