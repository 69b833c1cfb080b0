#include "bots/sigay/endgames.hpp"

#include "tests/bots/exhaustive.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"

using namespace sungka;
using namespace sungka::sigay;
using namespace sungka::test;

TEST_CASE("endgame tables agree with plain minimax under any rules") {
    Random random(6);
    int solo_boards = 0;
    for (int count = 0; count < 100; ++count) {
        Position position = random_ending(random, 6);
        const Endgames table = Endgames::build(position.rules(), position.shells_in_play());
        Exhaustive exhaustive;
        with_board_width(position.rules(), [&](auto width) {
            const FastSower<width()> sower(position);
            while (!position.over() && !sower.has_burnt_holes()) {
                INFO(position.rules().full_form() << ' ' << position.fen());
                const Side mover = position.mover();
                const int banked = position.store(mover) - position.store(opponent(mover));
                REQUIRE(banked + table.value(sower.board_of(position)) ==
                        exhaustive.difference(position, mover));
                solo_boards += position.phase() == Phase::solo;
                position.play(random.pick(position.legal_moves()));
            }
        });
    }
    CHECK(solo_boards > 20);
}

TEST_CASE("an endgame file") {
    const Rules rules = Rules::parse("jaques,holes=4");
    const Scratch scratch;
    const std::string path = scratch.path("folder/table");
    const Endgames built = Endgames::build(rules, 7);
    built.save(AtomicFile(path));
    std::string bytes = read_text(path);
    const auto load = [&] { return Endgames::load(rules, scratch.write("changed", bytes)); };

    SECTION("serves every rule set whose rounds play alike") {
        const Endgames loaded =
            Endgames::load(Rules::parse("jaques-series,holes=4,shells=3"), path);
        CHECK(loaded.shells() == 7);
        const Position position = Position::parse(rules, "0,0,2,1/25/3,0,0,0/25 s");
        const Board<16> board = FastSower<16>(position).board_of(position);
        CHECK(loaded.value(board) == Exhaustive().difference(position, Side::south));
    }
    SECTION("is refused under other rules") {
        const Rules other = Rules::parse(GENERATE("jaques", "jaques-capture,holes=4",
                                                  "holes=4,relay=any", "holes=4,ending=pass"));
        CHECK_THROWS_WITH(Endgames::load(other, path), contains("it was built for"));
    }
    SECTION("is refused with one bit changed") {
        bytes[bytes.size() - GENERATE(1, 3000)] ^= 2;
        CHECK_THROWS_WITH(load(), contains("damaged"));
    }
    SECTION("is refused when cut short") {
        bytes.pop_back();
        CHECK_THROWS_WITH(load(), contains("damaged"));
    }
    SECTION("is refused when it is something else") {
        bytes = GENERATE("", "hello\n");
        CHECK_THROWS_WITH(load(), contains("it is not a"));
    }
}
