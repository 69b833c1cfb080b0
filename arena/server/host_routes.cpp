/// The host's routes.
#include <algorithm>

#include <fmt/core.h>

#include "arena/contest/hosted/backup.hpp"
#include "arena/contest/hosted/hosted_grades.hpp"
#include "arena/contest/hosted/team_changes.hpp"
#include "arena/options/toml_file.hpp"
#include "arena/report/csv.hpp"
#include "arena/server/overview.hpp"
#include "arena/server/server_state.hpp"
#include "arena/server/sessions.hpp"
#include "arena/server/views.hpp"

namespace sungka::arena {
namespace {

constexpr int most_acts_listed = 500;
constexpr std::size_t longest_notice = 4 * kibibyte;
constexpr const char* csv_type = "text/csv; charset=utf-8";

HttpResponse list_acts(Call& call) {
    std::vector<JsonObject> acts;
    for (const Note& act : call.hosting.store.newest(ContestStore::Notes::acts, most_acts_listed)) {
        acts.emplace_back().add("time", moment_text(act.time)).add("text", act.text);
    }
    return json_response(JsonObject().add("acts", acts));
}

HttpResponse put_team(Call& call) {
    const TeamPointer state = call.hosting.teams.named(call.argument);
    if (!state) throw Refusal::no_such("team");
    const JsonBody body(call.body, {"deadline", "alias", "withdrawn", "storage_mb"});
    TeamChange change;
    if (body.has("deadline")) change.deadline.emplace();
    if (body.has("deadline") && !body.is_null("deadline")) {
        *change.deadline = refusing_bad_input([&] {
            return at_place("deadline", [&] { return parse_moment(body.text("deadline")); });
        });
    }
    if (body.has("alias")) change.alias = body.text("alias");
    if (body.has("withdrawn")) change.withdrawn = body.flag("withdrawn");
    if (body.has("storage_mb")) change.storage_mb = body.number("storage_mb", 1, 1 << 20);
    return json_response(
        team_json(call.contest, *change_team(call.hosting, state->team.id, change)));
}

HttpResponse put_upload(Call& call) {
    const int team = call.team_of_upload()->team.id;
    const std::int64_t id = call.id("upload");
    const JsonBody body(call.body, {"status", "reason"});
    const bool is_queued =
        refusing_bad_input([&] {
            return choice_index("status", body.text("status"), names("queued", "rejected"));
        }) == 0;
    const TeamPointer state = is_queued
                                  ? check_again(call.hosting, team, id)
                                  : reject_unchecked(call.hosting, team, id, body.text("reason"));
    return json_response(upload_json(call.contest, *state, id));
}

HttpResponse give_new_link(Call& call) {
    const Person person = reissue_link(call.hosting, call.argument);
    HttpResponse response = json_response(JsonObject().add("link", link_of(call.hosting, person)));
    if (person.id == host_id)
        response.headers["Set-Cookie"] = session_cookie(call.server.url, person.token);
    return response;
}

HttpResponse give_links(Call& call) {
    return download_response(Hosting::links_name,
                             std::string(byte_order_mark) + links_csv(call.hosting), csv_type);
}

HttpResponse read_roster_again(Call& call) {
    const RosterChange change = call.contest.reread_files();
    return json_response(JsonObject()
                             .add("joined", change.joined)
                             .add("left", change.left)
                             .add("moved", change.moved)
                             .add("emptied", change.emptied));
}

HttpResponse post_notice(Call& call) {
    const std::string text(trim(JsonBody(call.body, {"text"}).text("text")));
    if (text.empty() || text.size() > longest_notice)
        throw Refusal(fmt::format("a notice must have from 1 to {} bytes", longest_notice));
    std::int64_t id = 0;
    call.hosting.store.commit([&] {
        id = call.hosting.store.add(ContestStore::Notes::notices, text);
        call.hosting.note_act(fmt::format("posted notice {}: {}", id, quote(text)));
    });
    return json_response(JsonObject().add("id", id), 201);
}

HttpResponse delete_notice(Call& call) {
    const std::int64_t id = call.id("notice");
    call.hosting.store.commit([&] {
        if (!call.hosting.store.remove_notice(id)) throw Refusal::no_such("notice");
        call.hosting.note_act(fmt::format("removed notice {}", id));
    });
    return json_response({});
}

HttpResponse begin_final(Call& call) {
    return json_response(final_json(call.hosting, call.contest.finals.request(), false), 202);
}

HttpResponse show_final(Call& call) {
    if (!call.final_parameter() && call.hosting.store.finals().empty()) {
        return json_response(
            JsonObject().add("final", std::optional<int>()).add("finished", false));
    }
    return json_response(
        final_json(call.hosting, call.contest.finals.find(call.final_parameter()), true));
}

HttpResponse put_published(Call& call) {
    const JsonBody body(call.body, {"published", "final"});
    Finals& finals = call.contest.finals;
    const bool names_one = body.has("final") && !body.is_null("final");
    body.flag("published")
        ? finals.publish(names_one ? std::optional<int>(body.number("final", 1, INT32_MAX))
                                   : std::nullopt)
        : finals.unpublish();
    return json_response(JsonObject()
                             .add("published", finals.published().has_value())
                             .add("final", finals.published()));
}

HttpResponse give_grades(Call& call) {
    std::optional<Final> final;
    if (const auto number = call.final_parameter()) {
        final = call.contest.finals.find(number);
        if (final->state != FinalState::finished)
            throw Refusal("that final has not finished, so it has no grades");
    }
    for (const Final& each : call.hosting.store.finals()) {
        if (!final && each.state == FinalState::finished) final = each;
    }
    return download_response(RunFolder::grades_name, hosted_grades_csv(call.hosting, final),
                             csv_type);
}

HttpResponse give_backup(Call& call) {
    const auto permit = call.server.backups.take(0, 1, "another backup is being made");
    call.hosting.note_act("took a backup");
    HttpResponse response =
        download_response("sungka-backup-" + moment_text(moment_now()).substr(0, 10) + ".tar", "",
                          "application/x-tar");
    response.more = [backup = std::make_shared<Backup>(call.hosting), permit] {
        return backup->next();
    };
    return response;
}

}  // namespace

std::vector<Route> host_routes() {
    return {{"GET", "api/host/overview", Audience::host,
             [](Call& call) { return json_response(overview_json(call.contest)); }},
            {"GET", "api/host/acts", Audience::host, list_acts},
            {"PUT", "api/host/teams/*", Audience::host, put_team},
            {"PUT", "api/host/submissions/*", Audience::host, put_upload},
            {"POST", "api/host/people/*/link", Audience::host, give_new_link},
            {"GET", "api/host/links.csv", Audience::host, give_links},
            {"POST", "api/host/roster", Audience::host, read_roster_again},
            {"POST", "api/host/notices", Audience::host, post_notice},
            {"DELETE", "api/host/notices/*", Audience::host, delete_notice},
            {"POST", "api/host/final", Audience::host, begin_final},
            {"GET", "api/host/final", Audience::host, show_final},
            {"PUT", "api/host/published", Audience::host, put_published},
            {"GET", "api/host/grades.csv", Audience::host, give_grades},
            {"GET", "api/host/backup", Audience::host, give_backup}};
}

}  // namespace sungka::arena
