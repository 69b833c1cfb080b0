#include "arena/bot_files/changed_bots.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "arena/base/errors.hpp"
#include "arena/base/files.hpp"
#include "arena/base/log.hpp"
#include "arena/model/program_files.hpp"
#include "arena/player/program_options.hpp"
#include "arena/process/file_check.hpp"

namespace sungka::arena {
namespace {

bool is_named(const Entrant& bot, const std::vector<std::string>& names) {
    return std::ranges::count(names, bot.name) > 0;
}

Program as_it_is_now(Program program) {
    follow_built_in(program);
    std::erase_if(program.files, [](const BotFile& file) {
        return file.use == FileUse::start || file.use == FileUse::late;
    });
    for (BotFile& file : program.files) {
        if (!file.is_hashed()) continue;
        file.copy.clear();
        if (!path_exists(file.path))
            throw InputError(file.path + " has gone, and the bot names it");
        file.sha256 = hash_of_file(program, file);
    }
    program.hash = hash_of_command(program);
    program.files_complete = true;
    program.searched = FileSearch::none;
    return program;
}

/// Empty if the bot's present program has played no stored pair.
std::optional<EarlierProgram> stored_play_of(const Entrant& bot, int number,
                                             const PairSource& stored) {
    EarlierProgram earlier{bot.program};
    bool has_played = false;
    stored([&](const PairRecord& pair) {
        while (++earlier.last_pair < pair.label.number)
            earlier.unplayed.push_back(earlier.last_pair);
        has_played = has_played || (std::ranges::count(pair.games[0].entrants, number) > 0 &&
                                    &bot.program_in(pair.label.number) == &bot.program);
    });
    return has_played ? std::optional(earlier) : std::nullopt;
}

/// A format 1 run did not record modules and data, so we trust the user that they changed.
bool has_changed(Program before, const Program& now) {
    for (BotFile& file : before.files) file.copy.clear();  // a kept copy never changes
    const auto is_new = [&](const BotFile& file) {
        return file.use == FileUse::start && find_file(before, file.path) == nullptr;
    };
    return !FileCheck().change_in(before).empty() || std::ranges::any_of(now.files, is_new) ||
           (!before.files_complete && !before.homes.empty());
}

}  // namespace

void follow_built_in(Program& program) {
    const std::string old_path = program.command[0];
    if (!is_built_in(program) || path_exists(old_path)) return;
    program.command[0] = program_folder() + old_path.substr(old_path.rfind('/'));
    for (BotFile& file : program.files) {
        if (file.path == old_path) file.path = program.command[0];
    }
}

bool add_missing_homes(Plan& plan) {
    bool added = false;
    for (Entrant& bot : plan.entrants) {
        if (!bot.program.homes.empty() || plan.entry_of(bot) != nullptr || is_built_in(bot.program))
            continue;
        bot.program.homes = homes_of(bot.program, bot.options);
        added = true;
    }
    return added;
}

void accept_changed(Plan& plan, const std::vector<std::string>& names, const PairSource& stored) {
    for (Entrant& bot : plan.entrants) {
        if (!is_named(bot, names)) continue;
        if (plan.entry_of(bot) != nullptr) {
            throw InputError("a contest's entry changes only by: sungka contest FILE --replace ID");
        }
        const auto number = static_cast<int>(&bot - plan.entrants.data());
        if (auto earlier = stored_play_of(bot, number, stored))
            bot.earlier.push_back(std::move(*earlier));
        bot.program = as_it_is_now(bot.program);
    }
}

void confirm_accepted(Plan& plan, const Plan& before, const std::vector<std::string>& names) {
    for (std::size_t number = 0; number < before.entrants.size(); ++number) {
        Entrant& bot = plan.entrants[number];
        if (!is_named(bot, names)) continue;
        if (!has_changed(before.entrants[number].program, bot.program)) {
            log::warn(fmt::format("bot {} has not changed, so there is nothing to accept",
                                  quote(bot.name)));
            bot = before.entrants[number];
        } else if (const auto games = bot.games_of_changes(); !games.empty()) {
            log::info(fmt::format("Bot {} plays on as changed, from game {}", quote(bot.name),
                                  games.back()));
        }
    }
}

}  // namespace sungka::arena
