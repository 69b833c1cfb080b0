/// Reviews as people read them.
#pragma once

#include "arena/analysis/bot_review.hpp"

namespace sungka::arena {

/// Gives the command that asks the bot about the position before that move of that game.
using AskCommand = std::function<std::string(std::int64_t game, int ply, const Position&)>;

struct NamedReview {
    std::string name;
    const BotReview* review;
};

/// Says who judged, and how to read the figures.
std::string review_heading(std::string_view judge, const Rules& rules);

/// A row for each bot: its mean loss, in all and by phase.
std::string loss_table(const std::vector<NamedReview>& bots);

/// What to work on, the worst moves, the lost games and the worst scores. `in_full` lists all that
/// the review has, and otherwise it takes about a dozen lines.
std::string review_details(const NamedReview& bot, bool in_full, const AskCommand& command);

/// "played 2, not 5; loss ~4.3"
std::string mistake_words(const JudgedMove& move);

/// `words`, and the command beside them or on a line of its own.
std::string with_command(std::string_view words, std::string_view command);

}  // namespace sungka::arena
