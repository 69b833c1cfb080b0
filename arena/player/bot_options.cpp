#include "arena/player/bot_options.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "arena/base/display.hpp"
#include "arena/base/files.hpp"
#include "arena/player/program_options.hpp"

namespace sungka::arena {
namespace {

constexpr std::size_t longest_name = 200;
constexpr int most_cores = 1024;
constexpr std::string_view option_prefix = "option.";
constexpr OptionSpec own_flags[] = {{"command"}, {"name"},  {"dir"},
                                    {"files"},   {"cores"}, {"restart"}};

bool names_option(std::string_view key) {
    return equal_ignoring_case(key.substr(0, option_prefix.size()), option_prefix);
}

bool is_setting(const std::string& word) {
    const std::size_t equals = word.find('=');
    if (equals == std::string::npos || path_exists(word)) return false;
    return names_option(word) || word.find_first_of(" \t/") > equals;
}

void add_setting(Settings& bot, const std::string& word) {
    const std::size_t equals = word.find('=');
    Setting setting{word.substr(0, equals), {word.substr(equals + 1)}, false, bot.place};
    if (names_option(setting.key)) {
        setting.key.erase(0, option_prefix.size());
        bot.tables.push_back({.name = "options", .place = bot.place, .entries = {setting}});
        return;
    }
    if (setting.key == "files") {
        const std::string listed = setting.values[0];
        const auto names =
            path_exists(listed) ? std::vector<std::string_view>{listed} : split(listed, ',');
        setting.values = bot.has("files") ? bot.find("files")->values : std::vector<std::string>{};
        setting.values.insert(setting.values.end(), names.begin(), names.end());
        bot.remove("files");
    }
    bot.entries.push_back(std::move(setting));
}

std::vector<OptionSetting> read_options(const Settings& bot) {
    std::vector<OptionSetting> options;
    for (const Settings& table : bot.tables) {
        if (!table.tables.empty()) {
            throw InputError(table.place + ": put an option's name in quotes if it has a dot");
        }
        for (const Setting& option : table.entries) {
            if ((option.key + option.text()).find_first_of(std::string_view("\n\r\0", 3)) !=
                std::string::npos) {
                throw InputError(option.label() + " must be on one line");
            }
            if (equal_ignoring_case(option.key, "Rules")) {
                throw InputError(option.label() + " is sent by the arena; use --rules");
            }
            set_option(options, {option.key, option.text()});
        }
    }
    return options;
}

/// A bot that is told to use more threads needs that many cores, unless the user says otherwise.
int cores_for(const std::vector<OptionSetting>& options) {
    for (const OptionSetting& option : options) {
        if (equal_ignoring_case(option.name, "Threads")) {
            return std::clamp(to_number<int>(option.value).value_or(1), 1, most_cores);
        }
    }
    return 1;
}

}  // namespace

std::vector<Settings> bots_from_words(const std::vector<std::string>& words) {
    std::vector<Settings> bots;
    for (const std::string& word : words) {
        if (!is_setting(word)) {
            const std::string place = "bot " + quote(word);
            bots.push_back(
                {.name = "bot", .place = place, .entries = {{"command", {word}, false, place}}});
        } else if (bots.empty()) {
            throw InputError("the setting " + quote(word) + " must follow the bot that it is for");
        } else {
            add_setting(bots.back(), word);
        }
    }
    return bots;
}

Settings one_bot_from_words(const std::string& bot, const std::vector<std::string>& settings) {
    std::vector<std::string> words = settings;
    words.insert(words.begin(), bot);
    std::vector<Settings> bots = bots_from_words(words);
    if (bots.size() > 1) {
        throw InputError(fmt::format(
            "{} is not a setting of the bot {}. Quote a command line, as in \"python3 bot.py\"",
            quote(*bots[1].text("command")), quote(bot)));
    }
    return std::move(bots[0]);
}

BotLimits read_limits(const Settings& settings, const BotLimits& fallback) {
    BotLimits limits{.tc = settings.parsed("tc", TimeControl::parse)};
    if (const auto time = settings.number("movetime", 1, Milliseconds(longest_time).count())) {
        if (limits.tc) throw InputError(settings.find("movetime")->label() + " cannot go with tc");
        limits.move_time = Milliseconds(*time);
    }
    limits.nodes = settings.number("nodes", 1, INT64_MAX);
    limits.depth = settings.number("depth", 1, 100'000);
    return limits == BotLimits{} ? fallback : limits;
}

void write_limits(TomlWriter& toml, const BotLimits& limits) {
    if (limits.tc) toml.add("tc", limits.tc->text());
    if (limits.move_time) toml.add("movetime", limits.move_time->count());
    if (limits.nodes) toml.add("nodes", *limits.nodes);
    if (limits.depth) toml.add("depth", *limits.depth);
}

Entrant read_entrant(const Settings& bot, const BotLimits& runs_limits) {
    bot.allow_only(join_flags(own_flags, limit_flags), {"options", "option"});
    Entrant entrant{.options = read_options(bot), .limits = read_limits(bot, runs_limits)};
    entrant.cores = bot.number("cores", 1, most_cores).value_or(cores_for(entrant.options));
    if (const Setting* restart = bot.find("restart")) {
        // A file may also say true or false, and cutechess's "auto" is our "off".
        constexpr auto words = names("on", "true", "off", "false", "auto");
        entrant.restart = choice_index(restart->label(), trim(restart->text()), words) < 2;
    }
    NamedProgram named = read_program(bot, entrant.options);
    entrant.program = std::move(named.program);
    entrant.name = valid_utf8(bot.text("name").value_or(named.name));
    if (bot.has("name") && entrant.name.size() > longest_name) {
        throw InputError(
            fmt::format("{} is longer than {} bytes", bot.find("name")->label(), longest_name));
    }
    return entrant;
}

void write_entrant(TomlWriter& toml, const Entrant& bot) {
    std::vector<std::string> files;
    for (const BotFile& file : bot.program.files) {
        if (file.use == FileUse::named || (file.was_named && file.use == FileUse::rewritten)) {
            files.push_back(file.path);
        }
    }
    toml.begin_table("[[bot]]");
    toml.add_comment("identity " + bot.identity());
    toml.add("name", bot.name);
    toml.add("command", bot.program.command);
    toml.add("dir", bot.program.dir);
    toml.add("files", files);
    toml.add("cores", bot.cores);
    if (bot.restart) toml.add("restart", "on");
    write_limits(toml, bot.limits);
    if (!bot.options.empty()) toml.begin_table("[bot.options]");
    for (const OptionSetting& option : bot.options) toml.add(option.name, option.value);
}

void make_names_distinct(std::vector<Entrant>& entrants) {
    std::set<std::string> taken;
    std::vector<Entrant*> duplicates;
    for (Entrant& entrant : entrants) {
        if (!taken.insert(entrant.name).second) duplicates.push_back(&entrant);
    }
    for (Entrant* entrant : duplicates) {
        int number = 2;
        while (!taken.insert(fmt::format("{}-{}", entrant->name, number)).second) ++number;
        entrant->name += fmt::format("-{}", number);
    }
}

}  // namespace sungka::arena
