#include "arena/cli/terminal_review.hpp"

#include <fmt/core.h>

#include "arena/analysis/game_judge.hpp"
#include "arena/analysis/review_text.hpp"
#include "arena/cli/terminal.hpp"
#include "arena/report/position_commands.hpp"

namespace sungka::arena {
namespace {

std::string turning_point_text(const BotReview& review, const BoardStyle& style) {
    const bool was_thrown = !review.lost.empty() && review.lost[0].cause == LostGame::Cause::move;
    if (!was_thrown && review.worst.moves().empty()) return "";
    const JudgedMove& move = was_thrown ? *review.lost[0].move : review.worst.moves()[0];
    if (move.verdict.loss == 0) return "";
    return fmt::format("\n{} move {}, where you {}.\n\n{}",
                       was_thrown ? "The game was thrown away at" : "Your worst was",
                       move.verdict.ply, mistake_words(move), draw_board(move.position, style));
}

}  // namespace

void print_review(const GameRecord& game, const std::string& bot, const BoardStyle& style) {
    GameJudge judge(game.start.rules(), {});
    print('\n' + review_heading(judge.description(), game.start.rules()));
    flush_output();
    std::array<std::vector<JudgedMove>, 2> moves;  // the person's, and the bot's
    for (const JudgedMove& move : judged_moves(1, game, judge.judge(game)))
        moves[move.position.mover() == style.below ? 0 : 1].push_back(move);
    BotReview persons;
    BotReview bots;
    persons.add_game(1, game, style.below, moves[0]);
    bots.add_game(1, game, opponent(style.below), moves[1]);

    std::string costly;
    for (const JudgedMove& move : persons.worst.moves()) {
        if (!move.verdict.is_costly()) continue;
        costly += with_command(fmt::format("move {}: {}", move.verdict.ply, mistake_words(move)),
                               ask_command_for(move.position, {}, "sigay"));
    }
    print(fmt::format(
        "\n{}\n{}{}", loss_table({{"you", &persons}, {bot, &bots}}),
        costly.empty() ? "You made no costly move.\n" : "Your costliest moves\n" + costly,
        turning_point_text(persons, style)));
}

}  // namespace sungka::arena
