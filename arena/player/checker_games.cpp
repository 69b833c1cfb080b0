#include "arena/player/checker_games.hpp"

#include <chrono>

#include <sungka/game.hpp>
#include <sungka/random.hpp>

namespace sungka::arena {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

constexpr int least_games = 2;
constexpr int most_games = 4;
constexpr auto time_for_more_games = 300ms;
constexpr auto time_for_a_game = 1500ms;
constexpr int most_questions = 200;  // of one game, which may be a series of many rounds
constexpr int most_moves = 100'000;

/// Returns whether the bot came through.
bool play_game(const Rules& rules, Side seat, Random& random, const GameHooks& bot) {
    const auto deadline = Clock::now() + time_for_a_game;
    Game game{Position(rules)};
    std::optional<Position> unasked;
    for (int moves = 0, questions = 0; !game.position().over() && moves < most_moves; ++moves) {
        const Position position = game.position();
        std::optional<Move> move = random.pick(position.legal_moves());
        if (position.mover() == seat) {
            if (++questions <= most_questions && Clock::now() < deadline) {
                move = bot.ask(position);
            } else {
                unasked = position;
            }
        }
        if (!move) return false;
        game.play(*move);
    }
    // Most slips show when few shells are left, so every bot sees the end.
    return !unasked || bot.ask(*unasked);
}

}  // namespace

void play_whole_games(const Rules& rules, const GameHooks& bot) {
    const auto deadline = Clock::now() + time_for_more_games;
    Random random(1);
    for (int game = 0; game < least_games || (game < most_games && Clock::now() < deadline);
         ++game) {
        const Side seat = game % 2 == 0 ? Side::south : Side::north;
        if (!bot.begin_game(game) || !play_game(rules, seat, random, bot)) return;
    }
}

}  // namespace sungka::arena
