#include "arena/server/overview.hpp"

#include <algorithm>
#include <filesystem>
#include <fstream>

#include "arena/base/machine.hpp"
#include "arena/contest/hosted/hosted_grades.hpp"
#include "arena/server/views.hpp"

namespace sungka::arena {
namespace {

JsonObject team_row(const Hosting& hosting, const UploadViews& views, const TeamState& state) {
    std::vector<std::string> members;
    std::vector<std::string> earned;
    std::ranges::transform(state.members, std::back_inserter(members), &Person::id);
    for (std::size_t index = 0; index < state.milestones.size(); ++index) {
        if (state.milestones[index].earned)
            earned.push_back(hosting.settings.milestones[index].name);
    }
    return JsonObject()
        .add("team", state.team.name)
        .add("alias", state.team.alias)
        .add("members", members)
        .add("deadline", time_or_null(state.deadline))
        .add("extended", state.team.deadline.has_value())
        .add("withdrawn", state.team.withdrawn)
        .add("active", state.is_active())
        .add("uploads", state.uploads.size())
        .add("newest", state.uploads.empty() ? std::nullopt
                                             : std::optional(views.of(state, state.uploads.back())))
        .add("final", state.final)
        .add("milestones", earned)
        .add("stored_bytes", state.stored_bytes)
        .add("storage_limit", state.storage_limit);
}

JsonObject people_json(const Hosting& hosting) {
    std::vector<JsonObject> people;
    std::optional<std::string> invitation;
    for (const Person& person : hosting.store.people()) {
        if (person.enrolled && person.id == invitation_id) invitation = link_of(hosting, person);
        if (!person.enrolled || !person.team) continue;
        people.emplace_back()
            .add("id", person.id)
            .add("name", person.name)
            .add("team", hosting.teams.at(*person.team)->team.name)
            .add("link", link_of(hosting, person))
            .add("signed_in", time_or_null(person.signed_in));
    }
    return JsonObject().add("people", people).add("invitation", invitation);
}

JsonObject likenesses_json(const std::vector<TeamPointer>& teams) {
    std::map<std::string, std::vector<std::string>> by_source;
    std::vector<JsonObject> starters;
    for (const TeamPointer& state : teams) {
        const Upload* upload = state->upload(state->final.value_or(0));
        if (upload == nullptr || upload->source_key.empty()) continue;
        if (upload->starter.empty()) {
            by_source[upload->source_key].push_back(state->team.name);
        } else {
            starters.emplace_back().add("team", state->team.name).add("starter", upload->starter);
        }
    }
    std::vector<std::vector<std::string>> copies;
    for (auto& [key, group] : by_source) {
        if (group.size() > 1) copies.push_back(std::move(group));
    }
    std::ranges::sort(copies);
    return JsonObject().add("copies", copies).add("unchanged_starters", starters);
}

JsonObject health_json(const HostedContest& contest, const UploadViews& views) {
    const Hosting& hosting = contest.hosting;
    double load = 0;
    ::getloadavg(&load, 1);
    std::int64_t all_pages = 0;
    std::int64_t resident_pages = 0;
    std::ifstream("/proc/self/statm") >> all_pages >> resident_pages;
    return JsonObject()
        .add("problems", hosting.problems.recent())
        .add("disk_free", std::filesystem::space(hosting.folder.path()).available)
        .add("memory", resident_pages * ::sysconf(_SC_PAGESIZE))
        .add("load", load)
        .add("cores", usable_cores())
        .add("slots", hosting.workload.slots())
        .add("pairs_in_play", hosting.workload.pairs())
        .add("checks", std::ranges::count_if(views.queue, &CheckQueue::Place::is_checking))
        .add("ladder_games", contest.ratings.latest()->games())
        .add("started", moment_text(hosting.started));
}

}  // namespace

JsonObject overview_json(const HostedContest& contest) {
    const Hosting& hosting = contest.hosting;
    const UploadViews views(contest);
    const std::vector<TeamPointer> states = hosting.teams.all();
    std::vector<JsonObject> teams;
    std::vector<JsonObject> queue;
    std::vector<JsonObject> finals;
    for (const TeamPointer& state : states) {
        if (!state->members.empty() || !state->uploads.empty())
            teams.push_back(team_row(hosting, views, *state));
    }
    for (const CheckQueue::Place& place : views.queue) {
        const TeamState& state = *states.at(place.team - 1);
        if (const Upload* upload = state.upload(place.upload))
            queue.push_back(views.of(state, *upload));
    }
    for (const Final& final : hosting.store.finals())
        finals.emplace_back(final_json(hosting, final, false));
    return people_json(hosting)
        .add("teams", teams)
        .add("queue", queue)
        .merge(likenesses_json(states))
        .add("finals", finals)
        .add("published", contest.finals.published())
        .add("health", health_json(contest, views));
}

JsonObject final_json(const Hosting& hosting, const Final& final, bool has_results) {
    const bool is_finished = final.state == FinalState::finished;
    const std::vector<FinalEntry> entries = hosting.store.entries_of(final.number);
    JsonObject json;
    json.add("final", final.number)
        .add("state", name_of(final.state))
        .add("finished", is_finished)
        .add("trial", final.trial)
        .add("requested", moment_text(final.requested))
        .add("teams", std::ranges::count_if(
                          entries, [](const FinalEntry& entry) { return entry.bot.has_value(); }))
        .add("planned_games", final.planned_games)
        .add("problem", text_or_null(final.problem))
        .add("changed", teams_changed_since(hosting, final))
        .add("dir", hosting.folder_of_final(final.number));
    if (has_results && is_finished)
        return json.merge(JsonObject::from_text(hosting.store.results_of(final.number).for_host));
    return json.add("games", 2 * hosting.store.count_pairs_of_final(final.number));
}

}  // namespace sungka::arena
