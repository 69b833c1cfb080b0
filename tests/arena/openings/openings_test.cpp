#include "arena/openings/openings.hpp"

#include <set>

#include <sungka/game.hpp>

#include "tests/support/catch.hpp"

using namespace sungka;
using namespace sungka::arena;

TEST_CASE("random openings are distinct and undecided past the first length") {
    for (const char* rules : {"jaques", "arcadia", "jaques-series"}) {
        const Plan plan{.rules = Rules::parse(rules), .seed = "1"};
        Openings openings(plan);
        std::set<std::string> seen;
        for (int number = 0; number < 6000; ++number) {
            const auto choice = openings.at(number);
            REQUIRE(seen.insert(choice.position.fen()).second);
            REQUIRE_FALSE((choice.repeats || choice.position.decided()));
        }
    }
}

TEST_CASE("no random opening is another with the sides swapped") {
    const Plan plan{.seed = "1"};
    Openings openings(plan);
    std::set<std::vector<int>> seen;
    for (int number = 0; number < 1000; ++number) {
        const Position position = openings.at(number).position;
        std::vector<int> from_mover;
        for (const Side side : {position.mover(), opponent(position.mover())}) {
            for (int hole = 1; hole <= 7; ++hole) from_mover.push_back(position.hole(side, hole));
            from_mover.push_back(position.store(side));
        }
        REQUIRE(seen.insert(from_mover).second);
    }
}

TEST_CASE("an opening depends only on the seed and its number") {
    const Plan plan{.seed = "1"};
    Openings wandering(plan);
    for (const int number : {5000, 3, 4500, 4500, 7000, 0}) {
        CHECK(wandering.at(number).position == Openings(plan).at(number).position);
    }
}

TEST_CASE("openings that run out come round again in order") {
    const Plan plan{.rules = Rules::parse("holes=3,shells=2"), .seed = "1"};
    Openings openings(plan);
    std::int64_t count = 0;
    while (!openings.at(count).repeats) REQUIRE(++count < 100'000);
    CHECK(count > 100);
    CHECK(openings.at(count + 7).position == openings.at(7).position);
}

TEST_CASE("a book is spent before it repeats") {
    Plan plan{.openings = OpeningKind::book, .seed = "1"};
    for (const Move move : Position().legal_moves()) plan.book.emplace_back().race(move, 1);
    Openings openings(plan);
    std::set<std::string> seen;
    for (int number = 0; number < 7; ++number) seen.insert(openings.at(number).position.fen());
    CHECK(seen.size() == 7);
    CHECK_FALSE(openings.at(6).repeats);
    CHECK(openings.at(7).repeats);
}
