/// The routes of a team's own state, its choice for the final, and its practice.
#include "arena/contest/hosted/practice.hpp"
#include "arena/contest/hosted/team_changes.hpp"
#include "arena/server/game_lists.hpp"
#include "arena/server/views.hpp"

namespace sungka::arena {
namespace {

constexpr int most_practice_listed = 20;

HttpResponse show_team(Call& call) {
    return json_response(team_json(call.contest, *call.team()));
}

HttpResponse pin_final(Call& call) {
    const JsonBody body(call.body, {"submission"});
    const auto upload =
        body.is_null("submission") ? std::nullopt : std::optional(body.number("submission"));
    return json_response(team_json(call.contest, *pin(call.hosting, call.team()->team.id, upload)));
}

JsonObject practice_json(const Call& call, const Practice& practice) {
    GameLists lists(call);
    std::vector<JsonObject> games;
    if (practice.pair) {
        const PairRow row = call.hosting.store.pair_row(*practice.pair).value();
        games = {lists.game(row, 0, practice.bots[0]), lists.game(row, 1, practice.bots[0])};
    }
    return JsonObject()
        .add("id", practice.id)
        .add("submission", practice.upload)
        .add("opponent", lists.name_of_bot(practice.bots[1]))
        .add("requested", moment_text(practice.requested))
        .add("finished", practice.pair.has_value())
        .add("games", games);
}

HttpResponse begin_practice(Call& call) {
    const JsonBody body(call.body, {"submission", "opponent"});
    const Practice practice =
        ask_for_practice(call.hosting, call.contest.ratings, call.team()->team.id,
                         body.number("submission"), body.text("opponent"));
    return json_response(practice_json(call, practice), 202);
}

HttpResponse show_practice(Call& call) {
    const std::optional<Practice> practice = call.hosting.store.practice(call.id("practice"));
    if (!practice || !call.acts_for(practice->team)) throw Refusal::no_such("practice");
    return json_response(practice_json(call, *practice));
}

HttpResponse list_practice(Call& call) {
    std::vector<JsonObject> list;
    for (const Practice& practice :
         call.hosting.store.newest_practice_of(call.team()->team.id, most_practice_listed)) {
        list.emplace_back(practice_json(call, practice));
    }
    return json_response(JsonObject().add("practice", list));
}

}  // namespace

std::vector<Route> team_routes() {
    return {{"GET", "api/me", Audience::members, show_team},
            {"PUT", "api/me/final", Audience::teams, pin_final},
            {"POST", "api/practice", Audience::teams, begin_practice},
            {"GET", "api/practice", Audience::members, list_practice},
            {"GET", "api/practice/*", Audience::members, show_practice}};
}

}  // namespace sungka::arena
