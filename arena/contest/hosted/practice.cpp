#include "arena/contest/hosted/practice.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "arena/base/display.hpp"
#include "arena/contest/hosted/refusal.hpp"

namespace sungka::arena {
namespace {

constexpr std::chrono::hours practice_period{1};

/// Newest first.
std::vector<Practice> practice_in_quota(const Hosting& hosting, int team) {
    std::vector<Practice> recent =
        hosting.store.newest_practice_of(team, hosting.settings.quota.practice_an_hour);
    const Moment start = moment_now() - practice_period;
    std::erase_if(recent, [&](const Practice& practice) { return practice.requested <= start; });
    return recent;
}

void require_practice_quota(const Hosting& hosting, int team) {
    const int most = hosting.settings.quota.practice_an_hour;
    if (most == 0) throw Refusal("this contest has no practice");
    const std::vector<Practice> recent = practice_in_quota(hosting, team);
    if (std::ssize(recent) < most) return;
    const auto wait = std::chrono::ceil<std::chrono::seconds>(recent.back().requested +
                                                              practice_period - moment_now());
    throw Refusal(fmt::format("your team has had its {} for this hour. The next is in {}",
                              count_of(most, "practice pair"), describe_duration(wait)),
                  Refusal::Cause::too_many, wait);
}

}  // namespace

Practice ask_for_practice(Hosting& hosting, const LadderRatings& ratings, int team,
                          std::int64_t upload, const std::string& opponent) {
    auto locked = hosting.store.lock();
    const TeamPointer state = hosting.teams.at(team);
    const Upload* own = state->upload(upload);
    if (own == nullptr) throw Refusal::no_such("upload");
    if (state->team.withdrawn) throw Refusal("the host has withdrawn your team");
    if (!own->bot) throw Refusal("only an upload that has passed can practise");
    const std::vector<LadderRow> rows = ratings.standings();
    const auto other = std::ranges::find(rows, opponent, &LadderRow::name);
    if (other == rows.end()) throw Refusal("nobody in the standings is named " + quote(opponent));
    if (other->bot == own->bot) throw Refusal("a program cannot practise against itself");
    require_practice_quota(hosting, team);

    Practice practice{
        .team = team, .upload = upload, .bots = {*own->bot, other->bot}, .requested = moment_now()};
    practice.id = hosting.store.put(practice);
    locked.unlock();
    hosting.store.make_durable();
    return practice;
}

int practice_left(const Hosting& hosting, int team) {
    return hosting.settings.quota.practice_an_hour -
           static_cast<int>(practice_in_quota(hosting, team).size());
}

}  // namespace sungka::arena
