#include "arena/stats/roster.hpp"

#include <algorithm>

#include "tests/support/catch.hpp"

using namespace sungka::arena;

namespace {

using Names = std::vector<std::string>;
using Games = std::vector<std::array<int, 2>>;

SeenBot bot(std::string name, std::string hash, std::map<std::string, std::string> late = {}) {
    return {std::move(name), {std::move(hash), std::move(late), true}};
}

Roster roster_of(const std::vector<SeenBot>& seen, const Games& games = {},
                 const RosterOptions& options = {}) {
    Opponents met(seen.size());
    for (const auto& [south, north] : games) {
        met[south].push_back(north);
        met[north].push_back(south);
    }
    for (std::vector<int>& opponents : met) std::ranges::sort(opponents);
    return make_roster(seen, met, options);
}

Names with_aliases(const std::vector<SeenBot>& seen, const Names& aliases) {
    return roster_of(seen, {}, {.aliases = aliases}).rated_as;
}

}  // namespace

TEST_CASE("two names of one identity are joined, and the user is told") {
    const std::vector seen{bot("new", "1"), bot("base", "1"), bot("other", "2")};
    const Roster roster = roster_of(seen);
    CHECK(roster.rated_as == Names{"new", "new", "other"});
    CHECK(roster.replaced.at("base") == "new");
    CHECK_THAT(roster.notes.at(0), contains("joined \"new\" and \"base\""));
    CHECK(roster_of(seen, {}, {.join = false}).rated_as == Names{"new", "base", "other"});
}

TEST_CASE("a chain of tests that all say new and old has one bot for each version") {
    const std::vector seen{bot("new", "b"), bot("old", "a"), bot("new", "c"), bot("old", "b")};
    CHECK(roster_of(seen, {{0, 1}, {2, 3}}).rated_as == Names{"new@b", "old@a", "new@c", "new@b"});
}

TEST_CASE("bots that played each other are not joined, even through a third") {
    const std::vector seen{bot("a", "1"), bot("b", "1"), bot("c", "1")};
    CHECK(roster_of(seen, {{0, 1}}).rated_as == Names{"a", "b", "a"});
    CHECK(roster_of(seen, {{1, 2}}).rated_as == Names{"a", "a", "c"});
}

TEST_CASE("a bot that learns, or whose files were not watched, is not joined") {
    std::vector seen{bot("a", "1"), bot("b", "1"), bot("c", "1")};
    const int doubtful = GENERATE(0, 2);
    SECTION("it learns") {
        seen[doubtful].identity.learns = true;
    }
    SECTION("it was not watched") {
        seen[doubtful].identity.complete = false;
    }
    const Roster roster = roster_of(seen);
    CHECK(roster.rated_as == (doubtful == 0 ? Names{"a", "b", "b"} : Names{"a", "a", "c"}));
    CHECK_THAT(roster.notes.back(), contains("--alias"));
    CHECK(roster_of(seen, {}, {.aliases = {"a=c"}}).notes.size() == 1);
}

TEST_CASE("late files tell bots apart, unless one bot only read more") {
    const SeenBot first = bot("a", "1", {{"book", "x"}});
    CHECK(roster_of({first, bot("b", "1", {{"table", "y"}})}).rated_as == Names{"a", "b"});
    CHECK(roster_of({first, bot("b", "1", {{"book", "x"}, {"table", "y"}})}).rated_as ==
          Names{"a", "a"});
    CHECK(roster_of({first, bot("b", "1", {{"book", "y"}})}).rated_as == Names{"a", "b"});
    const Names namesakes = roster_of({first, bot("a", "1", {{"book", "y"}})}).rated_as;
    CHECK(namesakes[0] != namesakes[1]);
}

TEST_CASE("a bot that never read a late file is no bridge between two that differ in it") {
    const bool one_name = GENERATE(false, true);
    const std::vector bots{bot("a", "111111", {{"book", "x"}}), bot(one_name ? "a" : "b", "111111"),
                           bot(one_name ? "a" : "c", "111111", {{"book", "y"}}),
                           bot(one_name ? "a" : "d", "111111", {{"book", "y"}, {"table", "z"}})};
    std::array order{0, 1, 2, 3};
    do {
        std::vector<SeenBot> seen(order.size());
        for (std::size_t index = 0; index < order.size(); ++index) seen[order[index]] = bots[index];
        const Names names = roster_of(seen).rated_as;
        CHECK(std::ranges::count(names, names[order[0]]) == 1);
        CHECK(std::ranges::count(names, names[order[1]]) == 1);
        CHECK(names[order[2]] == names[order[3]]);
    } while (std::ranges::next_permutation(order).found);
}

TEST_CASE("bots of unknown identity are never joined to each other") {
    CHECK(roster_of({{"a"}, {"b"}}).rated_as == Names{"a", "b"});
}

TEST_CASE("an alias renames a bot, or makes it one with another") {
    const std::vector seen{bot("a", "1"), bot("b", "2"), bot("x=y", "3"), bot("twin", "1")};
    CHECK(with_aliases(seen, {"a=b"}) == Names{"b", "b", "x=y", "b"});
    CHECK(with_aliases(seen, {"b=twin"}) == Names{"twin", "twin", "x=y", "twin"});
    CHECK(with_aliases(seen, {"a=twin"}) == Names{"twin", "b", "x=y", "twin"});
    CHECK(with_aliases(seen, {"m=z", "b=m", "x=y=b"}) == Names{"a", "z", "z", "a"});
    CHECK(with_aliases({bot("s", "1"), bot("s", "2")}, {"s@1=s", "s@2=s"}) == Names{"s", "s"});
}

TEST_CASE("an alias that cannot be followed is refused") {
    const std::vector seen{bot("alpha", "1"), bot("b", "2"), bot("s", "3"), bot("s", "4")};
    CHECK_THROWS_WITH(with_aliases(seen, {"alpha"}), contains("OLD=NEW"));
    CHECK_THROWS_WITH(with_aliases(seen, {"alpha="}), contains("OLD=NEW"));
    CHECK_THROWS_WITH(with_aliases(seen, {"alpa=b"}), contains("did you mean \"alpha\""));
    CHECK_THROWS_WITH(with_aliases(seen, {"s=b"}), contains("s@3 or s@4"));
    CHECK_THROWS_WITH(with_aliases(seen, {"b=x", "b=y"}), contains("two names"));
    CHECK_THROWS_WITH(with_aliases(seen, {"alpha=b", "b=alpha"}), contains("circle"));
}

TEST_CASE("thousands of versions are told apart, and thousands of names are joined") {
    constexpr int count = 2000;
    std::vector<SeenBot> seen;
    for (int number = 0; number < count; ++number) {
        seen.push_back(bot("learner", "0123456789abcdef",
                           {{"book", "same"}, {"net", std::to_string(number)}}));
        seen.push_back(bot("copy" + std::to_string(number), "2"));
    }
    Names names = roster_of(seen, {{1, 3}}).rated_as;
    CHECK(names[1] != names[3]);
    std::ranges::sort(names);
    CHECK(std::unique(names.begin(), names.end()) - names.begin() == count + 2);
}
