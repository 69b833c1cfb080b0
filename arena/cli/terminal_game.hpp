/// A game between a person at the terminal and a bot.
#pragma once

#include <vector>

#include <sungka/game.hpp>

#include "arena/player/player.hpp"
#include "arena/report/board.hpp"

namespace sungka::arena {

class TerminalGame {
public:
    /// `player` must already be prepared to run `bot`. The person sits on the side that `style`
    /// draws below.
    TerminalGame(const Position& start, Player& player, const Entrant& bot,
                 const BoardStyle& style);

    /// Returns when the game ends, the person leaves or the bot fails.
    void play(int seed);

    /// Empty unless the game was played to its end.
    std::optional<GameRecord> record() const;

    /// Asks the person whether they want a review.
    static bool offer_review();

private:
    struct State {
        Game game;
        GameClock clock;  ///< the bot's
        std::size_t moves = 0;
    };

    bool take_persons_turn();
    bool take_bots_turn();
    bool give_hint();
    void undo();

    /// Empty, with the reason printed, if the bot has failed.
    std::optional<Move> ask_bot(GameClock& clock);
    void report_failure(const Fault& fault) const;
    void make_move(Move move);
    void show_board() const;
    const Position& position() const { return state_.game.position(); }

    Player& player_;
    const Entrant& bot_;
    BoardStyle style_;
    Position start_;
    std::vector<Ply> plies_;
    State state_;
    std::vector<State> before_persons_moves_;
};

}  // namespace sungka::arena
