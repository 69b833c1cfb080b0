#include "bots/sigay/series_forecast.hpp"

#include "bots/sigay/think.hpp"
#include "tests/bots/exhaustive.hpp"
#include "tests/support/catch.hpp"

using namespace sungka;
using namespace sungka::sigay;
using namespace sungka::test;

namespace {

Knowledge knowledge_of(const Rules& rules) {
    Knowledge knowledge{Endgames::build(rules, 2), find_network(rules, {})};
    knowledge.series_forecast = forecast_series(rules, knowledge);
    return knowledge;
}

class LastLine : public SearchHost {
public:
    void show(const Info& info) override { last = info; }

    Info last;
};

}  // namespace

TEST_CASE("the forecast is the margin of a series whose rounds are played for shells") {
    const Rules rules = Rules::parse("arcadia,holes=3,shells=3");
    const SeriesForecast series_forecast = knowledge_of(rules).series_forecast;
    REQUIRE(series_forecast.covers(Position(rules)));
    for (int souths = 0; souths <= rules.total_shells(); ++souths) {
        Position position =
            Position::parse(rules, "0,0,0/" + std::to_string(souths) + "/0,0,0/" +
                                       std::to_string(rules.total_shells() - souths) + " s");
        while (!position.over()) {
            Exhaustive exhaustive;
            const auto worth = [&](Move move) {
                return exhaustive.after(position.as_last_round(), move);
            };
            position.play(std::ranges::max(position.legal_moves(), {}, worth));
        }
        CHECK(series_forecast.margin(Position(rules), souths) == position.margin());
    }
}

TEST_CASE("a series that can last to its end has no forecast") {
    for (const char* name : {"jaques-refill", "jaques-series", "arcadia-round"}) {
        const Rules rules = Rules::parse(name);
        CHECK_FALSE(knowledge_of(rules).series_forecast.covers(Position(rules)));
    }
}

TEST_CASE("a shell that would only fill a doomed hole is left to the opponent") {
    const Rules rules = Rules::parse("arcadia");
    // Hole 7 first ends the round with 7 shells, and hole 6 first with 6.
    const Position position = Position::parse(rules, "0,0,0,0,0,1,1/5/0,0,0,1,0,0,1/89 s play 2");
    const auto choose = [](const Position& root, const Knowledge& knowledge) {
        LastLine host;
        Search search(root, {}, host);
        HashTable table(1 << 16);
        const Move move = think(root, search, knowledge, table, 1);
        return std::pair(move, *host.last.score);
    };
    Knowledge knowledge = knowledge_of(rules);
    CHECK(choose(position, knowledge) == std::pair(6, -8600));
    knowledge.series_forecast = {};
    CHECK(choose(position, knowledge) == std::pair(7, -8400));
}

TEST_CASE("a won series is not risked for a wider margin") {
    const Rules rules = Rules::parse("arcadia");
    const SeriesForecast series_forecast = knowledge_of(rules).series_forecast;
    const Position north = Position::parse(rules, "7,7,7,7,7,7,7/0/7,7,7,7,7,7,7/0 n");
    REQUIRE(series_forecast.margin(north, 34) < 0);
    REQUIRE(series_forecast.margin(north, 35) > series_forecast.margin(north, 51));
    REQUIRE(series_forecast.margin(north, 49) > series_forecast.margin(north, 51));
    CHECK(series_forecast.choose(north, {35, 51}) == 1);
    CHECK(series_forecast.choose(north, {49, 51}) == 0);
}
