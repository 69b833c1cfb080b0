#include "bots/sigay/trainer.hpp"

#include <sungka/game.hpp>

#include "bots/sigay/learner.hpp"
#include "bots/sigay/searcher.hpp"

namespace sungka::sigay {
namespace {

/// Self-play moves for each gradient step. With this ratio, each example is used about five times.
constexpr int moves_per_step = 200;

constexpr std::size_t examples_kept = 1'000'000;
constexpr float first_rate = 0.008F;

/// One move in this many is random, so that the network also learns the boards after bad moves.
constexpr int moves_per_random_move = 10;

/// TD(lambda): the share of a board's target that comes from later play, and not from its search.
constexpr float lambda = 0.8F;

/// The start of a round, after a few random moves. In a series, one in four is a later round.
Position random_start(const Rules& rules, Random& random) {
    while (true) {
        Game game{Position(rules)};
        const Position& position = game.position();
        const auto play = [&] { game.play(random.pick(position.legal_moves())); };
        if (rules.rounds > 1 && random.below(4) == 0) {
            while (!position.over() && position.round() == 1) play();
        }
        for (int moves = random.below(7); !position.over(); --moves) {
            if (moves <= 0 && position.phase() != Phase::open) return position;
            play();
        }
    }
}

template <int Width>
class SelfPlay {
public:
    SelfPlay(const Rules& rules, const Training& training)
        : rules_(rules),
          training_(training),
          features_(rules),
          knowledge_{find_endgames(rules, {})},
          random_(training.seed) {}

    Network run(const TrainingProgress& progress) {
        Learner learner(rules_, random_);
        const int steps = training_.moves / moves_per_step;
        for (int generation = 1; generation <= training_.generations; ++generation) {
            knowledge_.network = learner.network();
            table_.clear();
            for (int moves = 0; moves < training_.moves;) moves += play_round();

            const float left = 1 - static_cast<float>(generation - 1) / training_.generations;
            double error = 0;
            for (int step = 0; step < steps; ++step) {
                error += learner.step(examples_, first_rate * left, random_);
            }
            progress(generation, error / steps);
        }
        return learner.network();
    }

private:
    struct Turn {
        Board<Width> board;
        int score;
        Step<Width> step;
        bool was_best;
    };

    /// Plays one round and stores its examples. Returns the number of moves.
    int play_round() {
        const Position start = random_start(rules_, random_);
        const Evaluator<Width> evaluator(start, knowledge_);
        std::vector<Turn> turns;
        Board<Width> board = evaluator.sower().board_of(start);
        do {
            turns.push_back(play_move(evaluator, board));
            board = turns.back().step.board;
        } while (!evaluator.is_exact(board.shells()));

        auto value = static_cast<float>(evaluator.estimate(board).score);
        for (auto turn = turns.rbegin(); turn != turns.rend(); ++turn) {
            const float played =
                turn->step.gain * shell_value + (turn->step.again ? value : -value);
            value = turn->score + (turn->was_best ? lambda * (played - turn->score) : 0);
            keep(turn->board, evaluator.sower().burnt(turn->board), value / shell_value);
        }
        return static_cast<int>(turns.size());
    }

    Turn play_move(const Evaluator<Width>& evaluator, const Board<Width>& board) {
        int nodes_left = training_.nodes;
        Searcher<Width> searcher(evaluator, table_,
                                 [&](int nodes) { return std::max(nodes_left -= nodes, 0); });
        table_.begin_search();
        searcher.report_nodes();
        for (int depth = 1; depth <= max_depth; ++depth) {
            if (searcher.search(board, depth).exact) break;
            searcher.report_nodes();
            // Stop if too few nodes are left to finish the next iteration.
            if (nodes_left <= training_.nodes / 2) break;
        }
        Move move = searcher.best_move();
        if (random_.below(moves_per_random_move) == 0) {
            std::uint32_t moves = board.moves();
            for (int skip = random_.below(std::popcount(moves)); skip >= 0; --skip)
                move = take_move(moves);
        }
        return {board, searcher.best_score(), evaluator.sower().play(board, move),
                move == searcher.best_move()};
    }

    void keep(const Board<Width>& board, const Lanes<Width>& burnt, float value) {
        if (examples_.size() < examples_kept) examples_.emplace_back();
        Example& example = examples_[examples_made_++ % examples_kept];
        example.value = value;
        example.stage = features_.visit(board, burnt, [&](int row) {
            example.choices[row / Features::choices] = row % Features::choices;
        });
    }

    Rules rules_;
    Training training_;
    Features features_;
    Knowledge knowledge_;
    Random random_;
    HashTable table_{1 << 18};
    std::vector<Example> examples_;
    std::size_t examples_made_ = 0;
};

}  // namespace

Network train(const Rules& rules, const Training& training, const TrainingProgress& progress) {
    return with_board_width(
        rules, [&](auto width) { return SelfPlay<width()>(rules, training).run(progress); });
}

}  // namespace sungka::sigay
