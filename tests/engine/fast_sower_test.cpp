#include "engine/fast_sower.hpp"

#include <sungka/game.hpp>

#include "tests/support/catch.hpp"
#include "tests/support/random_rules.hpp"

using namespace sungka;
using namespace sungka::test;

namespace {

struct Coverage {
    int burnt = 0;
    int solo = 0;
    int round_ends = 0;
};

template <int Width>
bool plays_alike(const FastSower<Width>& sower, const Position& position, Move move) {
    const Side mover = position.mover();
    const auto difference = [&](const Position& each) {
        return each.store(mover) - each.store(opponent(mover));
    };
    Position next = position.as_last_round();
    next.play(move);
    const Step<Width> step = sower.play(sower.board_of(position), move);
    if (step.gain != difference(next) - difference(position)) return false;
    if (step.board.shells() != next.shells_in_play()) return false;
    if (next.over()) return step.board.moves() == 0;
    return step.board == sower.board_of(next) && step.again == (next.mover() == mover);
}

template <int Width>
bool plays_alike_at_once(const FastSower<Width>& sower, const std::vector<Board<Width>>& boards) {
    using Played = std::vector<std::pair<Move, Step<Width>>>;
    Played singly;
    for (const Board<Width>& board : boards) {
        for (std::uint32_t moves = board.moves(); moves != 0;) {
            const Move move = take_move(moves);
            singly.emplace_back(move, sower.play(board, move));
        }
    }
    Played at_once;
    sower.play_all(boards,
                   [&](Move move, const Step<Width>& step) { at_once.emplace_back(move, step); });
    return at_once == singly;
}

/// Compares every move of every position of one random game.
template <int Width>
void compare_game(const Rules& rules, Random& random, Coverage& coverage) {
    Game game{Position(rules)};
    const Position& position = game.position();
    while (!position.over()) {
        const FastSower<Width> sower(position);
        std::vector<Board<Width>> recent;
        for (const int round = position.round(); !position.over() && position.round() == round;) {
            const MoveList legal = position.legal_moves();
            std::uint32_t moves = sower.board_of(position).moves();
            for (const Move move : legal) {
                if (take_move(moves) != move ||
                    (position.phase() != Phase::open && !plays_alike(sower, position, move))) {
                    FAIL(rules.full_form() << ' ' << position.fen() << " move " << move);
                }
            }
            if (moves != 0) FAIL("spare moves in " << position.fen());
            if (recent.size() == sower.most_boards_at_once) recent.clear();
            recent.push_back(sower.board_of(position));
            if (!plays_alike_at_once(sower, recent)) FAIL("a batch differs at " << position.fen());
            coverage.burnt += sower.has_burnt_holes();
            coverage.solo += position.phase() == Phase::solo;
            game.play(random.pick(legal));
        }
        ++coverage.round_ends;
    }
}

std::uint64_t plain_perft(const Game& game, int depth) {
    if (depth == 0) return 1;
    std::uint64_t nodes = 0;
    for (const Move move : game.position().legal_moves()) {
        Game next = game;
        next.play(move);
        nodes += plain_perft(next, depth - 1);
    }
    return nodes;
}

}  // namespace

TEST_CASE("the fast sower plays as the plain one under any rules") {
    Random random(5);
    Coverage coverage;
    const auto compare = [&](const Rules& rules) {
        with_board_width(rules,
                         [&](auto width) { compare_game<width()>(rules, random, coverage); });
    };
    for (const Preset& preset : presets()) compare(preset.rules);
    compare(Rules::parse("traditional,holes=3,shells=42"));
    for (int game = 0; game < 120; ++game) compare(random_rules(random));
    CHECK(coverage.burnt > 500);
    CHECK(coverage.solo > 100);
    CHECK(coverage.round_ends > 120);
}

TEST_CASE("perft counts as the plain sower does across the ends of rounds") {
    const Rules rules = Rules::parse(GENERATE(
        "arcadia,holes=3,shells=1", "arcadia,holes=3,shells=2", "jaques-series,holes=3,shells=1",
        "jaques-refill,holes=3,shells=1,opening=fixed", "traditional,holes=3,shells=2"));
    for (const int depth : {5, 6, 13}) {
        CHECK(perft(Position(rules), depth) == plain_perft(Game(Position(rules)), depth));
    }
}
