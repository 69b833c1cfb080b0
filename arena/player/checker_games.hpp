/// Plays a bot through whole games, against random moves, for the checker.
#pragma once

#include <functional>
#include <optional>

#include <sungka/position.hpp>

namespace sungka::arena {

/// Each returns nothing, or false, when the bot has failed.
struct GameHooks {
    std::function<bool(int game)> begin_game;
    std::function<std::optional<Move>(const Position&)> ask;
};

/// Plays from each seat at least once. A slow bot is spared the middle of its games, so the whole
/// takes a few seconds and two more moves at most.
void play_whole_games(const Rules& rules, const GameHooks& bot);

}  // namespace sungka::arena
