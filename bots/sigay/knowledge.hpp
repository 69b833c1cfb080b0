/// What Sigay knows about a rule set before it searches, and how that judges one board.
#pragma once

#include <algorithm>
#include <filesystem>
#include <optional>

#include "bots/sigay/endgames.hpp"
#include "bots/sigay/network.hpp"
#include "bots/sigay/outlook.hpp"

namespace sungka::sigay {

struct Knowledge {
    Endgames endgames;
    std::optional<Network> network;
    Outlook outlook;
};

/// The table in `folder` if there is one, or else a small one built on the spot. An empty path
/// means no folder. Throws InputError if the file is refused.
Endgames find_endgames(const Rules& rules, const std::filesystem::path& folder);

/// The weights in `file`, or with an empty path the built-in ones that fit, if any do.
/// Throws InputError if the file is refused.
std::optional<Network> find_network(const Rules& rules, const std::filesystem::path& file);

/// The mover's final margin in hundredths, if the rest of the round goes as `score` says.
int margin_with(const Position& position, int score);

/// A race as one move of `position`'s mover.
template <int Width>
Step<Width> step_between(const FastSower<Width>& sower, const Position& position,
                         const Position& next) {
    const Side mover = position.mover();
    const auto gain = [&](Side side) { return next.store(side) - position.store(side); };
    return {sower.board_of(next), gain(mover) - gain(opponent(mover)), next.mover() == mover};
}

/// A move, and what it is worth to its player before any search.
template <int Width>
struct Candidate {
    Step<Width> step;
    Estimate estimate;  ///< the move's own gain included
    Move move;
};

/// Plays and judges the moves of one round.
template <int Width>
class Judge {
public:
    Judge(const Position& position, const Knowledge& knowledge)
        : sower_(position),
          knowledge_(knowledge),
          exact_shells_(sower_.has_burnt_holes() ? 0 : knowledge.endgames.shells()),
          long_relays_(position.rules().relay == Relay::any),
          salt_(Board<Width>{sower_.burnt({})}.hash()) {}

    const FastSower<Width>& sower() const { return sower_; }

    /// The same board is another one in a round with other burnt holes.
    std::uint64_t key(const Board<Width>& board) const { return board.hash() ^ salt_; }

    bool long_relays() const { return long_relays_; }
    bool knows(int shells) const { return shells <= exact_shells_; }

    Estimate estimate(const Board<Width>& board) const {
        const int shells = board.shells();
        if (shells == 0) return {0, 0};
        if (knows(shells)) return {knowledge_.endgames.value(board) * shell, 0};
        // Without weights, the shells in play are taken to be shared evenly.
        if (!knowledge_.network) return {0, 2 * shell + shells * shell / 8};
        const Estimate guess = knowledge_.network->evaluate(board, sower_.burnt(board));
        return {std::clamp(guess.score, -shells * shell, shells * shell), guess.doubt};
    }

    [[gnu::always_inline]] Candidate<Width> try_move(const Board<Width>& board, Move move) const {
        const Step<Width> step = sower_.play(board, move);
        const Estimate rest = estimate(step.board);
        const int score = step.gain * shell + (step.again ? rest.score : -rest.score);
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
