/// The stated tie-breaks, one by one.
#include "arena/formats/view.hpp"
#include "tests/support/catch.hpp"

namespace sungka::arena {
namespace {

using Order = std::vector<int>;

class Field {
public:
    explicit Field(int entries) {
        plan_.contest.emplace();
        for (int bot = 0; bot < entries; ++bot) {
            plan_.entrants.push_back({std::to_string(bot)});
            plan_.contest->entries.push_back({std::to_string(bot)});
        }
    }

    /// Both games are won by `margin`, or if that is 0 by the loser's crash.
    void beats(int winner, int loser, int margin) {
        PairRecord& pair = pairs_.emplace_back();
        pair.label = {.number = std::ssize(pairs_), .opening_repeats = true};
        const int won_by = margin > 0 ? margin : 2;
        pair.games[0] = {.entrants = {winner, loser}, .margin = won_by};
        pair.games[1] = {.entrants = {loser, winner}, .margin = -won_by};
        if (margin == 0) pair.games[0].forfeits[1] = pair.games[1].forfeits[0] = Fault{};
    }

    Order ranking() const {
        const auto stored = [&](const PairVisitor& visit) {
            for (const PairRecord& pair : pairs_) visit(pair);
        };
        Results results(plan_, stored);
        for (const PairRecord& pair : pairs_) results.add(pair);
        return view_of(results).ranking.order;
    }

private:
    Plan plan_;
    std::vector<PairRecord> pairs_;
};

}  // namespace

TEST_CASE("Score ranks first, and then the games between the tied, whatever the margins") {
    Field field(4);
    field.beats(3, 2, 2);
    field.beats(3, 1, 2);
    field.beats(0, 3, 90);
    field.beats(2, 1, 90);
    field.beats(2, 0, 90);
    field.beats(1, 0, 2);
    CHECK(field.ranking() == Order{3, 2, 1, 0});
}

TEST_CASE("A circle of wins goes by forfeits, then by margin, then by lot") {
    const auto circle = [](int zero_by, int one_by, int two_by) {
        Field field(3);
        field.beats(0, 1, zero_by);
        field.beats(1, 2, one_by);
        field.beats(2, 0, two_by);
        return field.ranking();
    };
    CHECK(circle(0, 40, 2) == Order{0, 2, 1});
    CHECK(circle(2, 40, 2) == Order{1, 0, 2});
    CHECK(circle(2, 2, 2) == Order{0, 1, 2});
}

}  // namespace sungka::arena
