/// What a hosted contest decides, with no store and no clock.
#include <future>

#include "arena/contest/hosted/incoming_upload.hpp"
#include "arena/contest/hosted/neighbours.hpp"
#include "arena/contest/hosted/turns.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/programs.hpp"

namespace sungka::arena {
namespace {

using namespace std::chrono_literals;

constexpr Moment noon(std::chrono::days(20'000));

/// Uploads come a minute apart from noon. A passed one is a version that waits for the quota.
TeamState team_with(const std::vector<Verdict>& verdicts) {
    TeamState state{.team = {.from_folder = true}};
    for (const Verdict verdict : verdicts) {
        const int id = static_cast<int>(state.uploads.size()) + 1;
        state.uploads.push_back({.id = id, .received = noon + 1min * id, .verdict = verdict});
        if (verdict != Verdict::passed) continue;
        state.uploads.back().bot = id;
        state.versions.push_back({.bot = id, .program_key = std::to_string(id)});
    }
    return state;
}

TeamState derived(TeamState state, const HostingSettings& settings) {
    state.derive(settings);
    return state;
}

}  // namespace

TEST_CASE("An upload is skipped only while a newer on-time one has passed") {
    using Ids = std::vector<std::int64_t>;
    TeamState state =
        team_with({Verdict::none, Verdict::none, Verdict::passed, Verdict::none, Verdict::none});
    CHECK(derived(state, {}).to_check == Ids{5, 4});
    CHECK(derived(state, {.deadline = noon + 4min}).to_check == Ids{4, 5});
    CHECK(derived(state, {.deadline = noon + 2min}).to_check == Ids{2, 1, 5, 4});
    state.team.pinned = 1;
    CHECK(derived(state, {}).to_check == Ids{1, 5, 4});
    CHECK(derived(state, {}).final == 3);
}

TEST_CASE("The quota frees a version a day later, the newest first, and the rest for milestones") {
    HostingSettings settings{.quota = {.versions_a_day = 1}};
    TeamState state = team_with({Verdict::passed, Verdict::passed, Verdict::passed});
    state.versions[0].released = noon;
    CHECK(derived(state, settings).bot_in_play == 1);
    CHECK_FALSE(derived(state, settings).version_to_release(settings, noon + 23h));
    CHECK(derived(state, settings).version_to_release(settings, noon + 24h) == 3);
    state.versions[2].released = noon + 24h;
    CHECK_FALSE(derived(state, settings).version_to_release(settings, noon + 48h));
    settings.milestones = {{.score = 0.5, .pairs = 1}};
    CHECK(derived(state, settings).version_to_release(settings, noon + 48h) == 2);
}

TEST_CASE("A milestone's games end once its outcome is certain") {
    const HostingSettings settings{.milestones = {{.score = 0.7, .pairs = 10}}};
    const auto after = [&](int pairs, int quarters) {
        TeamState state = team_with({Verdict::passed});
        state.versions[0].released = noon;
        state.tries = {{settings.milestones[0].stream(), "1", pairs, quarters}};
        const MilestoneProgress progress = derived(state, settings).milestones[0];
        return progress.earned ? 'y' : progress.next_bot ? '?' : 'n';
    };
    CHECK(after(7, 28) == 'y');
    CHECK(after(7, 27) == '?');
    CHECK(after(3, 0) == '?');
    CHECK(after(4, 3) == 'n');
    CHECK(after(10, 27) == 'n');
    CHECK(Milestone{.pairs = 10}.stream() != Milestone{.pairs = 5}.stream());
}

TEST_CASE("A team whose storage is full always has room for one more on-time upload") {
    const HostingSettings settings{.deadline = noon + 11min,
                                   .quota = {.upload_mb = 1, .storage_mb = 2}};
    const auto room = [&](int stored_mb, Moment now) {
        TeamState state = team_with({Verdict::rejected});
        state.uploads[0].bytes = stored_mb << 20;
        return room_for_upload(derived(state, settings), settings.quota, now).bytes;
    };
    CHECK(room(1, noon + 2min) == 1 << 20);
    CHECK(room(2, noon + 2min) == 256 << 10);
    CHECK(room(99, noon + 2min) == 0);
    CHECK(room(99, noon + 6min) == 1 << 20);
    CHECK(room(2, noon + 12min) == 0);
}

TEST_CASE("Teams share the time, however slow a bot is, and a newcomer has saved none up") {
    Turns turns;
    std::map<int, double> used;
    const auto play = [&](const std::vector<int>& teams, int pairs) {
        for (int pair = 0; pair < pairs; ++pair) {
            const int team = turns.in_order(teams)[0];
            const double seconds = team == 1 ? 50 : 1;
            turns.note_turn(team);
            turns.begin(team);
            turns.end(team, seconds);
            used[team] += seconds;
        }
    };
    play({1, 2}, 1000);
    CHECK(std::abs(used[1] - used[2]) <= 50);
    used.clear();
    play({2, 3}, 100);
    CHECK(std::abs(used[2] - used[3]) <= 2);

    int practice = 0;
    for (int pair = 0; pair < 4000; ++pair) {
        const bool is_practice = turns.has_time_for_practice();
        practice += is_practice ? 1 : 0;
        turns.count_time(is_practice, 1);
    }
    CHECK(std::abs(practice - 1000) <= 30);
}

TEST_CASE("A version meets a house bot first, then those near it, and at last both neighbours") {
    std::map<int, std::int64_t> met;
    std::vector<Contender> ranking(21, {.pairs = 50, .met = &met});
    for (int place = 0; place < 21; ++place) ranking[place].bot = place;
    ranking[0] = {.bot = 0, .is_house = true, .seconds = 4};
    ranking[20] = {.bot = 20, .is_house = true, .seconds = 1};
    Contender& own = ranking[10] = {.bot = 10, .met = &met};
    std::vector<std::size_t> order;
    while (const auto other = choose_opponent(ranking, 10, 50)) {
        order.push_back(*other);
        ++met[static_cast<int>(*other)];
        own.rated_pairs = ++own.pairs;
    }
    REQUIRE(order.size() == 50);
    CHECK(order[0] == 20);
    CHECK(order[1] == 0);
    CHECK(met[9] > met[8]);
    CHECK(met[12] > met[14]);

    std::swap(ranking[11], ranking[19]);
    CHECK(choose_opponent(ranking, 10, 50) == 11);
    own.rated_pairs = 20;
    CHECK_FALSE(choose_opponent(ranking, 10, 100));
}

TEST_CASE("On the wall clock a check waits for the games, and the games for it") {
    Workload cpu(false, false);
    const Workload::Claim check = cpu.claim_core({});
    const Workload::Claim beside = cpu.claim_pair(2);
    CHECK(beside);
    CHECK_FALSE(cpu.claim_pair(2));

    Workload wall(true, false);
    Workload::Claim pair = wall.claim_pair(4);
    auto waiting = std::async(std::launch::async, [&] { return wall.claim_core({}); });
    CHECK(test::eventually([&] { return !wall.claim_pair(4); }));
    CHECK(waiting.wait_for(100ms) == std::future_status::timeout);
    pair.reset();
    Workload::Claim core = waiting.get();
    CHECK_FALSE(wall.claim_pair(4));
    core.reset();
    CHECK(wall.claim_pair(4));
}

}  // namespace sungka::arena
