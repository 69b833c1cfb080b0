/// What Sigay knows about a rule set before it searches, and the evaluation that uses it.
#pragma once

#include <algorithm>
#include <cassert>
#include <filesystem>
#include <optional>

#include "bots/sigay/endgames.hpp"
#include "bots/sigay/network.hpp"
#include "bots/sigay/series_forecast.hpp"

namespace sungka::sigay {

struct Knowledge {
    Endgames endgames;
    std::optional<Network> network;
    SeriesForecast series_forecast;
};

/// Loads the table in `folder`, or builds a small one if there is none. An empty path means no
/// folder. Throws InputError if the file cannot be used.
Endgames find_endgames(const Rules& rules, const std::filesystem::path& folder);

/// Loads the weights in `file`. With an empty path, returns the built-in weights that fit the
/// rules, if any. Throws InputError if the file cannot be used.
std::optional<Network> find_network(const Rules& rules, const std::filesystem::path& file);

/// The mover's final margin in hundredths of a shell, given `score` for the rest of the round.
int margin_with(const Position& position, int score);

/// Describes the opening race from `position` to `next` as one move by the mover of `position`.
template <int Width>
Step<Width> step_between(const FastSower<Width>& sower, const Position& position,
                         const Position& next) {
    const Side mover = position.mover();
    const auto gain = [&](Side side) { return next.store(side) - position.store(side); };
    return {sower.board_of(next), gain(mover) - gain(opponent(mover)), next.mover() == mover};
}

/// A move with its static evaluation, for the player who makes it.
template <int Width>
struct Candidate {
    Step<Width> step;
    Estimate estimate;  ///< includes the shells that the move banks
    Move move;
};

/// Plays the moves of one round, and evaluates boards by the endgame table or the network.
template <int Width>
class Evaluator {
public:
    Evaluator(const Position& position, const Knowledge& knowledge)
        : sower_(position),
          knowledge_(knowledge),
          exact_shells_(sower_.has_burnt_holes() ? 0 : knowledge.endgames.shells()),
          long_relays_(position.rules().relay == Relay::any),
          salt_(Board<Width>{sower_.burnt({})}.hash()) {}

    const FastSower<Width>& sower() const { return sower_; }

    /// The hash key. It includes the burnt holes, because they change the value of a board.
    std::uint64_t key(const Board<Width>& board) const { return board.hash() ^ salt_; }

    bool long_relays() const { return long_relays_; }
    bool is_exact(int shells) const { return shells <= exact_shells_; }

    Estimate estimate(const Board<Width>& board) const {
        const int shells = board.shells();
        if (shells == 0) return {0, 0};
        if (is_exact(shells)) return {knowledge_.endgames.value(board) * shell_value, 0};
        // Without weights, assume that the players share the shells in play evenly.
        if (!knowledge_.network) return {0, 2 * shell_value + shells * shell_value / 8};
        const Estimate guess = knowledge_.network->evaluate(board, sower_.burnt(board));
        assert(guess.doubt > 0);  // 0 would mark the score as exact
        return {std::clamp(guess.score, -shells * shell_value, shells * shell_value), guess.doubt};
    }

    [[gnu::always_inline]] Candidate<Width> try_move(const Board<Width>& board, Move move) const {
        const Step<Width> step = sower_.play(board, move);
        const Estimate rest = estimate(step.board);
        const int score = step.gain * shell_value + (step.again ? rest.score : -rest.score);
        return {step, {score, rest.doubt}, move};
    }

private:
    FastSower<Width> sower_;
    const Knowledge& knowledge_;
    int exact_shells_;
    bool long_relays_;
    std::uint64_t salt_;
};

}  // namespace sungka::sigay
