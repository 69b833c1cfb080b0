/// Iterative-deepening alpha-beta on the store difference: the SDK's teaching example.
/// It is also the baseline for rating other bots, so its play must not change.
#include <algorithm>

#include <sungka/bot.hpp>

namespace {

using namespace sungka;

constexpr int infinity = 10'000'000;
constexpr int max_depth = 250;

/// The margin of `side`, in hundredths of a shell.
int evaluate(const Position& position, Side side) {
    if (position.over() || position.rules().series != Series::surplus) {
        return 100 * position.margin(side);
    }
    // A round's surplus is half of its store difference.
    const int lead = side == Side::south ? position.lead() : -position.lead();
    return 100 * lead + 50 * (position.store(side) - position.store(opponent(side)));
}

class AlphaBeta {
public:
    explicit AlphaBeta(Search& search) : search_(search) {}

    /// Whether any line reached the depth limit. If none did, the result is exact.
    bool met_horizon() const { return met_horizon_; }

    /// The value of `move` for the mover. An opening choice is valued by the opponent's best reply.
    int value_of_move(const Position& position, Move move, int depth, int alpha, int beta) {
        const Side mover = position.mover();
        if (position.phase() != Phase::open) {
            Position next = position;
            next.play(move);
            return value_for(mover, next, depth - 1, alpha, beta);
        }
        for (const Move reply : position.shown_to(opponent(mover)).legal_moves()) {
            Position next = position;
            next.race(move, reply);
            beta = std::min(beta, value_for(mover, next, depth - 2, alpha, beta));
            if (beta <= alpha) break;
        }
        return beta;
    }

private:
    int value_for(Side side, const Position& position, int depth, int alpha, int beta) {
        // After an extra turn the same player moves again, so the sign does not flip at every move.
        if (position.mover() != side) {
            return -value_for(opponent(side), position, depth, -beta, -alpha);
        }
        if (search_.visit()) return 0;
        if (position.over() || depth <= 0) {
            met_horizon_ = met_horizon_ || !position.over();
            return evaluate(position, side);
        }
        for (const Move move : position.legal_moves()) {
            alpha = std::max(alpha, value_of_move(position, move, depth, alpha, beta));
            if (alpha >= beta || search_.stopped()) break;
        }
        return alpha;
    }

    Search& search_;
    bool met_horizon_ = false;
};

Move choose(const Position& position, Search& search) {
    // A new round would empty the stores, so the search ends with this one.
    const Position root = position.as_last_round();
    MoveList moves = root.legal_moves();
    search.random().shuffle(moves);

    for (int depth = 1; depth <= max_depth && search.may_start_depth(depth); ++depth) {
        AlphaBeta iteration(search);
        int best = -infinity;
        for (Move& move : moves) {
            const int value = iteration.value_of_move(root, move, depth, best, infinity);
            if (search.stopped()) return moves[0];
            if (value > best) {
                best = value;
                std::rotate(moves.begin(), &move, &move + 1);  // the best so far goes first
            }
        }
        search.report({.depth = depth, .score = best, .pv = {moves[0]}});
        if (!iteration.met_horizon()) break;
        if (moves.size() == 1 && search.budget()) break;
    }
    return moves[0];
}

}  // namespace

int main() {
    return run_bot({.name = "minimax " SUNGKA_VERSION, .choose = choose, .author = "Sungka Arena"});
}
