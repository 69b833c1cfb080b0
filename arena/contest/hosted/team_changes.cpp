#include "arena/contest/hosted/team_changes.hpp"

#include <fmt/core.h>

#include "arena/base/display.hpp"
#include "arena/contest/hosted/people.hpp"
#include "arena/contest/hosted/refusal.hpp"
#include "arena/player/checker.hpp"
#include "arena/submission/manifest.hpp"
#include "arena/submission/submission_names.hpp"

namespace sungka::arena {
namespace {

TeamPointer change_durably(Hosting& hosting, int team,
                           const std::function<void(const TeamState&)>& work) {
    TeamPointer state = hosting.teams.change(team, work);
    hosting.store.make_durable();
    return state;
}

std::string checked_alias(const Hosting& hosting, const std::string& text, int team) {
    std::string alias = refusing_bad_input(
        [&] { return at_place("alias", [&] { return parse_alias(normal_name(text)); }); });
    if (alias.empty()) throw Refusal("the alias is empty");
    if (!is_free_name(hosting, alias, team))
        throw Refusal("the name " + quote(alias) + " is taken");
    return alias;
}

}  // namespace

TeamPointer pin(Hosting& hosting, int team, std::optional<std::int64_t> upload) {
    return change_durably(hosting, team, [&](const TeamState& state) {
        if (upload && state.upload(*upload) == nullptr) throw Refusal::no_such("upload");
        if (state.is_late(moment_now()))
            throw Refusal("the deadline has passed, so the final version can no longer be chosen");
        Team changed = state.team;
        changed.pinned = upload;
        hosting.store.put(changed);
    });
}

TeamPointer change_team(Hosting& hosting, int team, const TeamChange& change) {
    return change_durably(hosting, team, [&](const TeamState& state) {
        Team changed = state.team;
        const std::string name = quote(changed.name);
        if (change.alias) {
            changed.alias = checked_alias(hosting, *change.alias, team);
            changed.alias_is_hosts = true;
            hosting.note_act(fmt::format("gave team {} the alias {}", name, quote(changed.alias)));
        }
        if (change.deadline) {
            changed.deadline = *change.deadline;
            hosting.note_act(fmt::format("gave team {} the {}", name,
                                         changed.deadline
                                             ? "deadline " + moment_text(*changed.deadline)
                                             : "common deadline"));
        }
        if (change.withdrawn) {
            changed.withdrawn = *change.withdrawn;
            hosting.note_act(
                fmt::format("{} team {}", changed.withdrawn ? "withdrew" : "reinstated", name));
        }
        if (change.storage_mb) {
            changed.storage_mb = change.storage_mb;
            hosting.note_act(fmt::format("let team {} store {} MiB", name, *changed.storage_mb));
        }
        hosting.store.put(changed);
    });
}

TeamPointer check_again(Hosting& hosting, int team, std::int64_t upload) {
    return change_durably(hosting, team, [&](const TeamState& state) {
        Upload changed = *state.upload(upload);
        if (changed.verdict != Verdict::rejected)
            throw Refusal("only a rejected upload can be checked again");
        changed.verdict = Verdict::none;
        changed.rejection.clear();
        hosting.store.put(changed);
        hosting.store.put_report(upload, {});
        hosting.note_act(
            fmt::format("had upload {} of team {} checked again", upload, quote(state.team.name)));
    });
}

TeamPointer reject_unchecked(Hosting& hosting, int team, std::int64_t upload,
                             const std::string& reason) {
    if (trim(reason).empty()) throw Refusal("a rejection needs a reason, which the team will read");
    return change_durably(hosting, team, [&](const TeamState& state) {
        Upload changed = *state.upload(upload);
        if (changed.verdict != Verdict::none) throw Refusal("that upload has been judged already");
        const std::array findings{
            Finding{"host", CheckResult::failed, printable(trim(reason)), "Ask the host."}};
        changed.verdict = Verdict::rejected;
        changed.rejection = first_failure(findings).value();
        hosting.store.put(changed);
        hosting.store.put_report(
            upload, {findings_json(findings).text(), {.rejection = changed.rejection}});
        hosting.note_act(fmt::format("rejected upload {} of team {}: {}", upload,
                                     quote(state.team.name), findings[0].problem));
    });
}

}  // namespace sungka::arena
