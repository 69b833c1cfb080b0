#include "arena/openings/balanced_openings.hpp"

#include <set>

#include "arena/openings/opening_standards.hpp"
#include "tests/arena/formats/simulated_run.hpp"
#include "tests/support/paths.hpp"

using namespace sungka;
using namespace sungka::arena;
using namespace sungka::test;

namespace {

using Finder = std::function<std::optional<Position>(const OpeningSearch&)>;

Plan balanced_plan() {
    Plan plan = plan_of("round-robin", 2, 1);
    plan.openings = OpeningKind::balanced;
    plan.judge_version = current_judge_version;
    return plan;
}

Position nth_position(std::uint64_t number) {
    RandomOpenings stream(Rules{}, 1);
    for (; number > 0; --number) stream.next();
    return *stream.next();
}

/// Fails a third of the time, and each standard has only 12 openings, so many are duplicates.
std::optional<Position> find_among_few(const OpeningSearch& search) {
    static const auto pool = [] {
        std::vector<Position> positions;
        RandomOpenings stream(Rules{}, 1);
        while (positions.size() < 12 * opening_standards.size())
            positions.push_back(*stream.next());
        return positions;
    }();
    if (search.seed % 3 == 0) return std::nullopt;
    return pool[12 * search.id.standard + search.seed / 3 % 12];
}

/// The first `count` openings, when up to `slots` searches are out and end in a random order.
std::vector<Openings::Choice> make(Store& store, int count, int slots, const Finder& find) {
    BalancedOpenings openings(store);
    openings.want(count - 1);
    Random random(slots);
    std::vector<OpeningSearch> out;
    while (!openings.at(count - 1)) {
        while (const auto search = openings.next_search(slots)) out.push_back(*search);
        REQUIRE_FALSE(out.empty());
        std::swap(out.back(), out[random.below(static_cast<int>(out.size()))]);
        SearchResult result{out.back().id};
        if (const auto position = find(out.back())) result.opening = {*position};
        out.pop_back();
        openings.add(result);
    }
    std::vector<Openings::Choice> made;
    made.reserve(count);
    for (int number = 0; number < count; ++number) made.push_back(*openings.at(number));
    return made;
}

std::vector<std::string> fens_of(const std::vector<Openings::Choice>& openings) {
    std::vector<std::string> fens;
    fens.reserve(openings.size());
    for (const Openings::Choice& opening : openings) fens.push_back(opening.position.fen());
    return fens;
}

}  // namespace

TEST_CASE("balanced openings do not depend on the order in which searches end or on a restart") {
    const auto one_by_one =
        fens_of(make(SimulatedRun(balanced_plan()).store(), 40, 1, find_among_few));
    CHECK(std::set(one_by_one.begin(), one_by_one.end()).size() == 40);
    for (const int slots : {3, 64}) {
        SimulatedRun run(balanced_plan());
        for (const int count : {5, 12, 13}) make(run.store(), count, slots, find_among_few);
        CHECK(fens_of(make(run.store(), 40, slots, find_among_few)) == one_by_one);
        CHECK(run.store().opening_count() == 40);
    }
}

TEST_CASE("a stored opening is not searched for again") {
    SimulatedRun run(balanced_plan());
    const auto first = fens_of(make(run.store(), 10, 4, find_among_few));
    BalancedOpenings resumed(run.store());
    resumed.want(9);
    CHECK_FALSE(resumed.next_search(4));
    CHECK(resumed.at(9).value().position.fen() == first[9]);
}

TEST_CASE("the balanced openings come first and then the next best and then repeats") {
    const auto made = make(SimulatedRun(balanced_plan()).store(), 80, 8, find_among_few);
    for (int number = 0; number < 80; ++number) {
        CAPTURE(number);
        CHECK(made[number].unbalanced == (number % 72 >= 24));
        CHECK(made[number].repeats == (number >= 72));
        CHECK(made[number].position == made[number % 72].position);
    }
}

TEST_CASE("where no search finds an opening the start is played") {
    const auto made = make(SimulatedRun(balanced_plan()).store(), 2, 8,
                           [](const OpeningSearch&) { return std::nullopt; });
    CHECK(made[0].position == Position());
    CHECK((made[0].unbalanced && !made[0].repeats && made[1].repeats));
}

TEST_CASE("a huge run starts with few searches and soon has many out") {
    SimulatedRun run(balanced_plan());
    BalancedOpenings openings(run.store());
    openings.want(10'000'000);
    std::vector<std::size_t> waves;
    for (int wave = 0; wave < 6; ++wave) {
        std::vector<OpeningSearch> out;
        while (const auto search = openings.next_search(20)) out.push_back(*search);
        for (const OpeningSearch& search : out) {
            openings.add({search.id, BookOpening{nth_position(search.id.index)}});
        }
        waves.push_back(out.size());
    }
    CHECK(waves == std::vector<std::size_t>{2, 4, 8, 16, 20, 20});
}

TEST_CASE("a contest passes over the openings of every shipped book for its board") {
    const std::string name = GENERATE("jaques", "traditional");
    const std::string book = read_text(source_path("configs/books/" + name + ".txt"));
    const std::string line = book.substr(book.rfind('\n', book.size() - 2) + 1);
    const Position shipped = Position::parse(Rules{}, line.substr(0, line.find(" #")));
    const Position other = Position::parse(Rules{}, "1,2,3,4,5,6,7/21/7,6,5,4,3,2,1/21 s play 1 0");
    const Finder find = [&](const OpeningSearch& search) {
        return search.id.index == 0 ? shipped : other;
    };
    Plan plan = balanced_plan();
    CHECK(make(SimulatedRun(plan).store(), 1, 1, find)[0].position == shipped);
    plan.contest.emplace();
    CHECK(make(SimulatedRun(plan).store(), 1, 1, find)[0].position == other);
}

TEST_CASE("no format needs more openings than were forecast") {
    const std::string format = GENERATE("round-robin", "gauntlet", "swiss", "knockout", "ladder");
    Plan plan = plan_of(format, 4, 3);
    set_format_count(plan, "rounds", 6);
    std::int64_t needed = 0;
    for (const Pairing& pairing : SimulatedRun(plan).play(lower_number_wins)) {
        needed = std::max(needed, pairing.opening + 1);
    }
    CHECK(needed <= planned_openings(plan));
    if (format != "swiss" && format != "ladder") CHECK(needed == planned_openings(plan));
}
