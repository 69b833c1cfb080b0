#include "arena/cli/analysis_printer.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "arena/analysis/review_json.hpp"
#include "arena/base/display.hpp"
#include "arena/cli/terminal.hpp"
#include "arena/report/position_commands.hpp"

namespace sungka::arena {
namespace {

/// More bots than this have only their rows, so that the summary stays on one screen.
constexpr std::size_t most_bots_in_detail = 2;

class Reviews {
public:
    /// `visit` gets each game's judged moves, in the order of play.
    Reviews(const RunAnalysis& analysis, const MoveSelection& selection,
            const std::function<void(const JudgedMove&)>& visit)
        : plan_(analysis.plan()) {
        analysis.for_each_game(selection, [&](std::span<const JudgedSide> sides) {
            ++games_;
            std::vector<JudgedMove> moves;
            for (const JudgedSide& own : sides) {
                by_bot_[own.bot()].add_game(own.game, own.record, own.side, own.moves);
                moves.insert(moves.end(), own.moves.begin(), own.moves.end());
            }
            std::ranges::sort(moves, {}, [](const JudgedMove& move) { return move.verdict.ply; });
            std::ranges::for_each(moves, visit);
        });
    }

    std::int64_t games() const { return games_; }

    std::vector<NamedReview> named() const {
        std::vector<NamedReview> bots;
        bots.reserve(by_bot_.size());
        for (const auto& [bot, review] : by_bot_)
            bots.push_back({plan_.entrants[bot].name, &review});
        return bots;
    }

private:
    const Plan& plan_;
    std::map<int, BotReview> by_bot_;
    std::int64_t games_ = 0;
};

AskCommand rerun_in(const std::string& folder) {
    return [&folder](std::int64_t game, int ply, const Position& /*position*/) {
        return rerun_command_for(folder, game, ply);
    };
}

}  // namespace

std::int64_t print_analysis_text(const std::string& folder, const RunAnalysis& analysis,
                                 const MoveSelection& selection) {
    const AskCommand command = rerun_in(folder);
    std::string costly;
    const Reviews reviews(analysis, selection, [&](const JudgedMove& move) {
        if (selection.games.size() != 1 || !move.verdict.is_costly()) return;
        const std::string& name = analysis.plan().entrants[move.bot].name;
        costly += with_command(
            fmt::format("move {}: {} {}", move.verdict.ply, printable(name), mistake_words(move)),
            command(move.game, move.verdict.ply, move.position));
    });
    if (reviews.games() == 0) return 0;

    std::vector<NamedReview> bots = reviews.named();
    const bool in_full = !selection.bots.empty();
    const bool has_details = in_full || bots.size() <= most_bots_in_detail;
    if (!has_details) {
        std::ranges::sort(bots, {}, [](const NamedReview& bot) {
            return std::pair(bot.review->totals.mean(), bot.name);
        });
    }
    print(review_heading(analysis.judge_description(), analysis.plan().rules) + '\n' +
          loss_table(bots));
    for (const NamedReview& bot : bots) {
        if (has_details) print('\n' + review_details(bot, in_full, command));
    }
    if (!costly.empty()) print("\nThe game's costly moves\n" + costly);
    if (!in_full && selection.games.empty())
        print("\nAdd --bot NAME for one bot's review in full, or --game ID for one game's.\n");
    return reviews.games();
}

std::int64_t print_analysis_json(const std::string& folder, const RunAnalysis& analysis,
                                 const MoveSelection& selection, bool finished) {
    const AskCommand command = rerun_in(folder);
    // The moves are printed as they are read, because a long run has millions.
    print("{\"moves\":[");
    const char* separator = "";
    const Reviews reviews(analysis, selection, [&](const JudgedMove& move) {
        print(std::exchange(separator, ","));
        print(move_json(move, analysis.plan().entrants[move.bot].name, command).text());
    });
    std::vector<JsonObject> bots;
    for (const NamedReview& bot : reviews.named()) bots.push_back(review_json(bot, command));
    const std::string rest = JsonObject()
                                 .add("bots", bots)
                                 .add("games", reviews.games())
                                 .add("judge", analysis.judge_description())
                                 .add("finished", finished)
                                 .line();
    print("]," + rest.substr(1));
    return reviews.games();
}

}  // namespace sungka::arena
