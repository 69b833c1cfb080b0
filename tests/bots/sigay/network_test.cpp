#include "bots/sigay/network.hpp"

#include <sungka/game.hpp>

#include "bots/sigay/knowledge.hpp"
#include "bots/sigay/trainer.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"

using namespace sungka;
using namespace sungka::sigay;
using namespace sungka::test;

TEST_CASE("every preset has built-in weights, and other rules have none") {
    for (const Preset& preset : presets()) CHECK(find_network(preset.rules, {}));
    CHECK_FALSE(find_network(Rules::parse("jaques,relay=any"), {}));
    CHECK_FALSE(find_network(Rules::parse("jaques,shells=12"), {}));
}

TEST_CASE("weights that are damaged or for other rules are refused") {
    const Scratch scratch;
    std::string contents = find_network({}, {})->text();
    const std::string path = scratch.write("good", contents);
    CHECK(find_network(Rules::parse("jaques-fixed"), path)->text() == contents);
    CHECK_THROWS_WITH(find_network(Rules::parse("arcadia"), path), contains("trained for jaques"));
    CHECK_THROWS_WITH(find_network({}, scratch.path("absent")), contains("No such file"));
    const auto load = [&] { return find_network({}, scratch.write("bad", contents)); };
    const std::size_t digit = contents.find_first_of("0123456789", contents.find('#'));
    contents[digit] ^= 1;
    CHECK_THROWS_WITH(load(), contains("the checksum does not match"));
    contents[digit] = 'x';
    CHECK_THROWS_WITH(load(), contains("on line 3 is not a weight"));
    contents = GENERATE("", "hello\nworld\n");
    CHECK_THROWS_WITH(load(), contains("it is not a sigay-weights-1 file"));
}

TEST_CASE("weights read the same after an editor has saved them") {
    const std::string clean = find_network({}, {})->text();
    CHECK_THAT(clean, contains("# own hole 3: 5\n") && contains("# stage 8: doubt\n"));
    std::string saved = "\xEF\xBB\xBF\r\n";
    for (const char letter : clean) {
        if (letter == '\n') saved += "\r\n\r";
        saved += letter == ' ' ? '\t' : static_cast<char>(std::toupper(letter));
    }
    CHECK(Network::parse(saved).text() == clean);
}

TEST_CASE("training repeats itself, and comes near the exact values of a small game") {
    const Rules rules = Rules::parse("jaques,holes=3,shells=3,opening=alternate");
    const auto trained = [&](int generations, std::uint64_t seed) {
        return train(rules, {.generations = generations, .nodes = 1, .seed = seed, .moves = 2000},
                     [](int, double) {});
    };
    CHECK(trained(1, 1).text() == trained(1, 1).text());
    CHECK(trained(1, 1).text() != trained(1, 2).text());

    const Network network = trained(12, 1);
    const Endgames exact = Endgames::build(rules, rules.total_shells());
    const FastSower<16> sower{Position(rules)};
    Random random(9);
    int error = 0;
    int error_of_zero = 0;
    for (int game = 0; game < 100; ++game) {
        for (Position position(rules); position.shells_in_play() > 10;) {
            const Board<16> board = sower.board_of(position);
            error += std::abs(network.evaluate(board, {}).score - exact.value(board) * shell_value);
            error_of_zero += std::abs(exact.value(board) * shell_value);
            position.play(random.pick(position.legal_moves()));
        }
    }
    CHECK(error < error_of_zero * 0.6);
}
