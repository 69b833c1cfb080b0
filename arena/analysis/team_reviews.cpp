#include "arena/analysis/team_reviews.hpp"

#include <cassert>
#include <filesystem>
#include <fstream>

#include <fmt/core.h>

#include "arena/analysis/mistake_suite.hpp"
#include "arena/analysis/review_json.hpp"
#include "arena/analysis/run_analysis.hpp"
#include "arena/report/position_commands.hpp"
#include "arena/store/run_folder.hpp"

namespace sungka::arena {
namespace {

constexpr const char* review_name = "analysis.txt";
constexpr const char* moves_name = "analysis.jsonl";
constexpr const char* mistakes_name = "mistakes.txt";

struct EntryReview {
    BotReview review;
    MistakeSuite mistakes;
};

std::string private_root(const std::string& run_folder) {
    return run_folder + '/' + std::string(RunFolder::private_name);
}

AskCommand ask_under(const BotLimits& limits) {
    return [&limits](std::int64_t /*game*/, int /*ply*/, const Position& position) {
        return ask_command_for(position, limits);
    };
}

/// The file is appended to game by game, because all teams' moves would not fit in memory.
void append_moves(const std::string& path, const Entrant& bot, const JudgedSide& own) {
    std::ofstream file(path, std::ios::app);
    for (const JudgedMove& move : own.moves)
        file << move_json(move, bot.name, ask_under(bot.limits)).line();
    if (!file.flush()) throw_system_error("cannot write " + path, errno);
}

}  // namespace

int write_team_reviews(const std::string& run_folder, const RunAnalysis& analysis) {
    const Plan& plan = analysis.plan();
    assert(!plan.contest->hosted);  // its teams' names are not safe as paths
    const std::string root = make_private_folder(private_root(run_folder));
    remove_team_reviews(run_folder);
    // By the contestant's folder, and then by bot: a standing ladder has several versions of each.
    std::map<std::string, std::map<int, EntryReview>> teams;
    analysis.for_each_game({}, [&](std::span<const JudgedSide> sides) {
        for (const JudgedSide& own : sides) {
            const Entrant& bot = plan.entrants[own.bot()];
            if (plan.is_house_bot(own.bot())) continue;
            const std::string folder = root + '/' + plan.entry_of(bot)->submission + '/';
            if (!teams.contains(folder)) make_folders(folder);
            EntryReview& entry = teams[folder][own.bot()];
            entry.review.add_game(own.game, own.record, own.side, own.moves);
            for (const JudgedMove& move : own.moves) entry.mistakes.offer(move);
            append_moves(folder + moves_name, bot, own);
        }
    });

    for (const auto& [folder, versions] : teams) {
        std::string text = review_heading(analysis.judge_description(), plan.rules) +
                           "In each command, put the one that runs your bot in place of BOT.\n";
        for (const auto& [number, entry] : versions) {
            const Entrant& bot = plan.entrants[number];
            const NamedReview named{bot.name, &entry.review};
            text += fmt::format("\n{}\n{}", loss_table({named}),
                                review_details(named, true, ask_under(bot.limits)));
        }
        write_file(folder + review_name, text);
        const MistakeSuite& newest = versions.rbegin()->second.mistakes;
        if (newest.size() > 0) write_file(folder + mistakes_name, newest.text(plan.rules));
    }
    return static_cast<int>(teams.size());
}

void remove_team_reviews(const std::string& run_folder) {
    std::error_code absent;
    for (const auto& team : std::filesystem::directory_iterator(private_root(run_folder), absent)) {
        if (!team.is_directory()) continue;
        for (const char* name : {review_name, moves_name, mistakes_name})
            std::filesystem::remove(team.path() / name);
    }
}

}  // namespace sungka::arena
