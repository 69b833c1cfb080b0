#include "arena/analysis/review_text.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "arena/base/display.hpp"
#include "arena/report/text_table.hpp"
#include "engine/text.hpp"

namespace sungka::arena {
namespace {

constexpr int screen_width = 100;
constexpr int command_column = 56;

std::string shells_text(double shells, bool exact, const char* plus = "") {
    const char* const sign = shells > 0 ? plus : "";
    if (!exact) return fmt::format("~{}{:.1f}", sign, shells);
    return fmt::format("{}{:g}", sign, std::round(100 * shells) / 100 + 0.0);
}

std::string place_words(const JudgedMove& move) {
    return fmt::format("game {}, move {}", move.game, move.verdict.ply);
}

std::string focus_words(const BotReview& review) {
    if (review.totals.loss == 0) return "gave up nothing";
    const auto largest = std::ranges::max_element(review.phases, {}, &LossTotals::loss);
    const auto dearest = std::ranges::max_element(review.phases, {}, &LossTotals::mean);
    const auto place = [&](auto phase) {
        constexpr auto places =
            names("the race", "the opening", "the middle game", "the endgame", "solo play");
        return places[phase - review.phases.begin()];
    };
    return fmt::format(
        "gave up {:.1f} shells a game, {:.0f}% of them in {}{}", review.totals.loss / review.games,
        100 * largest->loss / review.totals.loss, place(largest),
        dearest == largest ? "" : fmt::format(". Its moves cost most in {}", place(dearest)));
}

/// Even a shallow search is seldom wrong by more than all the shells that are left. In a series
/// a bot may rightly leave the earlier rounds out of its score.
bool suggests_wrong_rules(const JudgedMove& move) {
    return move.verdict.exact && move.position.rules().rounds == 1 &&
           std::abs(*move.score - move.kept()) > move.position.shells_in_play();
}

std::string lost_game_line(const LostGame& lost, const AskCommand& command) {
    if (lost.ply == 0) {
        return fmt::format("    game {}: {}\n", lost.game,
                           lost.cause == LostGame::Cause::opening ? "lost from its opening"
                                                                  : "no move is to blame");
    }
    std::string words = "forfeited";
    if (lost.move) {
        const bool exact = lost.move->verdict.exact;
        words = fmt::format("{}from {} to {}",
                            lost.cause == LostGame::Cause::opening ? "never level; " : "",
                            shells_text(lost.move->verdict.value, exact, "+"),
                            shells_text(lost.move->kept(), exact, "+"));
    }
    return with_command(fmt::format("game {}, move {}: {}", lost.game, lost.ply, words),
                        command(lost.game, lost.ply, lost.position));
}

std::string lost_games_text(const BotReview& review, bool in_full, const AskCommand& command) {
    if (review.lost.empty()) return "";
    const auto count = [&](LostGame::Cause cause, std::string_view words) {
        const auto games = std::ranges::count(review.lost, cause, &LostGame::cause);
        return games == 0 ? "" : fmt::format(", {} {}", games, words);
    };
    std::string text =
        fmt::format("  Where it threw games away ({} lost{}{})\n", review.lost.size(),
                    count(LostGame::Cause::forfeit, "by forfeit"),
                    count(LostGame::Cause::opening, "from a lost opening"));
    const std::size_t listed =
        in_full ? review.lost.size() : std::min<std::size_t>(2, review.lost.size());
    for (std::size_t index = 0; index < listed; ++index)
        text += lost_game_line(review.lost[index], command);
    if (listed == review.lost.size()) return text;
    std::string rest = "    and at game:move";
    for (std::size_t index = listed; index < review.lost.size(); ++index) {
        if (rest.size() + 15 > screen_width) return text + rest + " ...\n";
        const LostGame& lost = review.lost[index];
        rest += fmt::format(" {}:{}", lost.game, lost.ply == 0 ? "-" : std::to_string(lost.ply));
    }
    return text + rest + '\n';
}

}  // namespace

std::string review_heading(std::string_view judge, const Rules& rules) {
    return fmt::format(
        "Judged by {}. A loss is the {} that a move gave up, in shells.\n"
        "A figure with ~ is an estimate at that effort, and one without is proved.\n",
        printable(judge), rules.rounds > 1 ? "margin after its round" : "final margin");
}

std::string loss_table(const std::vector<NamedReview>& bots) {
    std::vector<std::string> headings{"Bot", "Games", "Moves", "Proved", "Mean loss", "95%"};
    std::vector<std::size_t> shown;
    for (std::size_t phase = 0; phase < names_of(GamePhase{}).size(); ++phase) {
        const auto has_it = [&](const auto& bot) { return bot.review->phases[phase].moves > 0; };
        if (std::ranges::none_of(bots, has_it)) continue;
        shown.push_back(phase);
        headings.emplace_back(names_of(GamePhase{})[phase]);
    }
    const auto mean_text = [](const LossTotals& totals) {
        if (totals.moves == 0) return std::string("-");
        return fmt::format("{}{:.2f}", totals.exact < totals.moves ? "~" : "", totals.mean());
    };
    TextTable table(headings, 1);
    for (const auto& [name, review] : bots) {
        const LossTotals& totals = review->totals;
        const auto error = review->error95();
        std::vector<std::string> row{
            name,
            std::to_string(review->games),
            std::to_string(totals.moves),
            fmt::format("{}%", 100 * totals.exact / std::max<std::int64_t>(totals.moves, 1)),
            mean_text(totals),
            error ? fmt::format("±{:.2f}", *error) : "-"};
        for (const std::size_t phase : shown) row.push_back(mean_text(review->phases[phase]));
        table.add_row(row);
    }
    return table.text();
}

std::string review_details(const NamedReview& bot, bool in_full, const AskCommand& command) {
    const BotReview& review = *bot.review;
    const auto list = [&](const char* heading, const TopMoves& top, std::size_t few, auto words) {
        std::string text;
        for (const JudgedMove& move : top.moves()) {
            if (!in_full && few-- == 0) break;
            text += with_command(place_words(move) + ": " + words(move),
                                 command(move.game, move.verdict.ply, move.position));
        }
        return text.empty() ? text : heading + text;
    };
    const auto score_words = [](const JudgedMove& move) {
        return fmt::format("it said {:+g}, the judge {}", *move.score,
                           shells_text(move.kept(), move.verdict.exact, "+"));
    };
    const bool needs_check = std::ranges::any_of(review.misjudged.moves(), suggests_wrong_rules);
    return fmt::format("{} {}.\n", printable(bot.name), focus_words(review)) +
           list("  Its worst moves\n", review.worst, 3, mistake_words) +
           lost_games_text(review, in_full, command) +
           list("  Its scores that were furthest from the judge's\n", review.misjudged, 2,
                score_words) +
           (needs_check ? "  So wrong a score may come from its rules code. Try: sungka check BOT\n"
                        : "");
}

std::string mistake_words(const JudgedMove& move) {
    std::vector<std::string> best;
    for (const Move each : move.verdict.best) best.push_back(std::to_string(each));
    return fmt::format("played {}, not {}; loss {}", move.verdict.move,
                       list_choices(std::vector<std::string_view>(best.begin(), best.end())),
                       shells_text(move.verdict.loss, move.verdict.exact));
}

std::string with_command(std::string_view words, std::string_view command) {
    const std::string shown = printable(command);
    if (command_column + display_width(shown) > screen_width + 20)
        return fmt::format("    {}\n      {}\n", words, shown);
    return fmt::format("    {:<{}}  {}\n", words, command_column - 6, shown);
}

}  // namespace sungka::arena
