#include "arena/analysis/team_reviews.hpp"

#include <filesystem>

#include <fmt/core.h>

#include "arena/analysis/mistake_suite.hpp"
#include "arena/analysis/review_text.hpp"
#include "arena/analysis/run_analysis.hpp"
#include "arena/report/position_commands.hpp"
#include "arena/store/run_folder.hpp"

namespace sungka::arena {
namespace {

constexpr const char* review_name = "analysis.txt";
constexpr const char* mistakes_name = "mistakes.suite";

struct EntryReview {
    BotReview review;
    MistakeSuite mistakes;
};

std::string private_root(const std::string& run_folder) {
    return run_folder + '/' + std::string(RunFolder::private_name);
}

std::string entry_text(const Entrant& bot, const BotReview& review) {
    const auto command = [&](std::int64_t /*game*/, int /*ply*/, const Position& position) {
        return ask_command_for(position, bot.limits);
    };
    const NamedReview named{bot.name, &review};
    return fmt::format("\n{}\n{}", loss_table({named}), review_details(named, true, command));
}

}  // namespace

int write_team_reviews(const std::string& run_folder, const RunAnalysis& analysis) {
    const Plan& plan = analysis.plan();
    std::map<int, EntryReview> entries;
    analysis.for_each_game({}, [&](std::span<const JudgedSide> sides) {
        for (const JudgedSide& own : sides) {
            if (plan.is_house_bot(own.bot())) continue;
            EntryReview& entry = entries[own.bot()];
            entry.review.add_game(own.game, own.record, own.side, own.moves);
            for (const JudgedMove& move : own.moves) entry.mistakes.offer(move);
        }
    });

    // On a standing ladder a contestant has several versions. The suite is the newest one's.
    std::map<std::string, std::pair<std::string, const MistakeSuite*>> teams;
    for (const auto& [bot, entry] : entries) {
        auto& [text, mistakes] = teams[plan.entry_of(plan.entrants[bot])->submission];
        text += entry_text(plan.entrants[bot], entry.review);
        mistakes = &entry.mistakes;
    }
    remove_team_reviews(run_folder);
    const std::string heading =
        review_heading(analysis.judge_description(), plan.rules) +
        "In each command, put the one that runs your bot in place of BOT.\n";
    for (const auto& [submission, files] : teams) {
        const std::string folder = make_private_folder(private_root(run_folder)) + '/' + submission;
        const auto& [text, mistakes] = files;
        make_folders(folder);
        write_file(folder + '/' + review_name, heading + text);
        if (mistakes->size() > 0)
            write_file(folder + '/' + mistakes_name, mistakes->text(plan.rules));
    }
    return static_cast<int>(teams.size());
}

void remove_team_reviews(const std::string& run_folder) {
    std::error_code absent;
    for (const auto& team : std::filesystem::directory_iterator(private_root(run_folder), absent)) {
        if (!team.is_directory()) continue;
        for (const char* name : {review_name, mistakes_name})
            std::filesystem::remove(team.path() / name);
    }
}

}  // namespace sungka::arena
