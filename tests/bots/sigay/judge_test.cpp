#include "bots/sigay/judge.hpp"

#include "engine/matrix_game.hpp"
#include "tests/bots/exhaustive.hpp"
#include "tests/support/catch.hpp"

namespace sungka::sigay {
namespace {

struct RandomGame {
    Position start;
    std::vector<Move> moves;
    std::vector<Position> positions;

    RandomGame(const Rules& rules, Random& random) : start(rules) {
        for (Game game(start); !game.position().over(); game.play(moves.back())) {
            positions.push_back(game.position());
            moves.push_back(random.pick(game.position().legal_moves()));
        }
    }
};

/// The margin of `side` under best play, by the reference rules.
double best_margin(test::Exhaustive& exhaustive, const Position& position, Side side) {
    if (position.over()) return position.margin(side);
    const int difference = exhaustive.difference(position, side);
    if (position.rules().series != Series::surplus) return difference;
    return (side == Side::south ? position.lead() : -position.lead()) + difference / 2.0;
}

void check_turn(test::Exhaustive& exhaustive, const Position& position, Move played,
                const Judgement& judgement) {
    const double value = best_margin(exhaustive, position, position.mover());
    CHECK(judgement.value == value);
    for (const Move move : position.legal_moves()) {
        Position next = position;
        next.play(move);
        const double kept = best_margin(exhaustive, next, position.mover());
        CHECK(std::ranges::count(judgement.best, move) == (kept == value ? 1 : 0));
        if (move == played) CHECK(judgement.loss == value - kept);
    }
}

void check_choice(test::Exhaustive& exhaustive, const Position& position, Move played,
                  const Judgement& judgement) {
    Payoffs margins;
    for (const auto& races : races_from(position)) {
        margins.emplace_back();
        for (const Position& next : races)
            margins.back().push_back(best_margin(exhaustive, next, position.mover()));
    }
    const MixedStrategy best = by_hole(position, solve_matrix_game(margins));
    CHECK(judgement.value == Approx(best.value).margin(1e-5));
    if (best.chances[played - 1] > 0) CHECK(judgement.loss == 0);
}

}  // namespace

TEST_CASE("On a small board every move of every round is proved, as plain minimax has it") {
    Random random(7);
    for (int count = 0; count < 40; ++count) {
        Rules rules = test::random_rules(random);
        rules.holes = 3;
        rules.shells = 2;
        const Knowledge knowledge{Endgames::build(rules, 2)};
        const auto judge = make_judge(rules, knowledge, {.nodes = 1, .proof_bytes = 1 << 16});
        const RandomGame game(rules, random);
        const auto judgements = judge->judge_game(game.start, game.moves, std::nullopt);
        REQUIRE(judgements.size() == game.moves.size());
        for (std::size_t index = 0; index < judgements.size(); ++index) {
            const Position position = game.positions[index].as_last_round();
            const Judgement& judgement = judgements[index];
            CAPTURE(rules.full_form(), position.fen());
            test::Exhaustive exhaustive;
            CHECK(judgement.depth == 0);
            CHECK((judgement.best.front() == game.moves[index]) == (judgement.loss == 0));
            (position.phase() == Phase::open ? check_choice : check_turn)(
                exhaustive, position, game.moves[index], judgement);
        }
    }
}

TEST_CASE("An opening choice is judged against the best mixed reply") {
    const Position start(Rules::parse("holes=3"));
    // The opponent's best is to mix its first two choices evenly, and so is the mover's.
    const Payoffs margins{{4, -2, 9}, {-2, 4, 9}, {-8, 2, 20}};
    CHECK(judge_choice(start, margins, 2).loss == 0);
    CHECK(judge_choice(start, margins, 2).best == std::vector{2, 1});
    CHECK(judge_choice(start, margins, 3).value == 1);
    CHECK(judge_choice(start, margins, 3).loss == 4);
}

TEST_CASE("Where proofs run out the judge estimates, whatever it has judged before") {
    const Rules rules;
    const Knowledge knowledge{Endgames::build(rules, 4), find_network(rules, "")};
    const JudgeEffort effort{.nodes = 100, .proof_nodes = 5000};
    Random random(3);
    const RandomGame first(rules, random);
    const RandomGame second(rules, random);
    const auto used = make_judge(rules, knowledge, effort);
    used->judge_game(first.start, first.moves, std::nullopt);
    const auto all = used->judge_game(second.start, second.moves, std::nullopt);
    CHECK(all.front().depth > 0);
    CHECK(all.back().depth == 0);

    const auto norths =
        make_judge(rules, knowledge, effort)->judge_game(second.start, second.moves, Side::north);
    CHECK(std::ssize(norths) ==
          std::ranges::count(second.positions, Side::north, &Position::mover));
    for (const Judgement& own : norths) {
        const Judgement& same = all[own.ply - 1];
        CHECK(std::tie(own.value, own.loss, own.best, own.depth) ==
              std::tie(same.value, same.loss, same.best, same.depth));
    }
}

TEST_CASE("An estimate that searches to the end agrees with the proof") {
    const Rules rules = Rules::parse("jaques-capture,holes=3,shells=2,series=surplus,rounds=2");
    const Knowledge knowledge{Endgames::build(rules, 2)};
    Random random(5);
    const RandomGame game(rules, random);
    const auto judge_with = [&](const JudgeEffort& effort) {
        return make_judge(rules, knowledge, effort)->judge_game(game.start, game.moves, {});
    };
    const auto proofs = judge_with({.nodes = 1, .proof_bytes = 1 << 16});
    const auto estimates = judge_with({.depth = 60, .proof_nodes = 0});
    CHECK(std::ranges::max(proofs, {}, &Judgement::loss).loss > 0);
    for (std::size_t index = 0; index < proofs.size(); ++index) {
        CHECK(estimates[index].depth > 0);
        CHECK(estimates[index].value == Approx(proofs[index].value));
        CHECK(estimates[index].loss == Approx(proofs[index].loss));
    }
}

}  // namespace sungka::sigay
