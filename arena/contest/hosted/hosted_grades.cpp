#include "arena/contest/hosted/hosted_grades.hpp"

#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "arena/report/csv.hpp"
#include "arena/report/grades.hpp"

namespace sungka::arena {
namespace {

std::map<int, FinalEntry> entries_by_team(const Hosting& hosting,
                                          const std::optional<Final>& final) {
    std::map<int, FinalEntry> entries;
    if (!final) return entries;
    for (const FinalEntry& entry : hosting.store.entries_of(final->number))
        entries[entry.team] = entry;
    return entries;
}

std::string result_fields_of(const Hosting& hosting, const TeamState& state,
                             const FinalEntry* entry) {
    const Plan& plan = hosting.plan;
    if (state.team.withdrawn) return grade_fields_without_entry(plan, "withdrawn", "");
    if (entry != nullptr) return entry->grades;
    const char* const reason = state.uploads.empty()               ? "sent nothing"
                               : state.newest_on_time() == nullptr ? "sent only late uploads"
                                                                   : "was not in this final";
    return grade_fields_without_entry(plan, "absent", reason);
}

}  // namespace

std::string hosted_grades_csv(const Hosting& hosting, const std::optional<Final>& final) {
    std::string text = fmt::format("{}id,alias,{},name,team,final,trial,submission",
                                   byte_order_mark, grade_headings(hosting.plan));
    for (const Milestone& milestone : hosting.settings.milestones)
        text += ',' + csv_field(milestone.name);
    text += '\n';

    const std::map<int, FinalEntry> entries = entries_by_team(hosting, final);
    const std::string source =
        final ? fmt::format("{},{}", final->number, final->trial ? "yes" : "no") : ",";
    const auto add_row = [&](const Person& person, const TeamState& state) {
        const FinalEntry* entry =
            entries.contains(state.team.id) ? &entries.at(state.team.id) : nullptr;
        text += fmt::format("{},{},{},{},{},{},{}", csv_field(person.id),
                            csv_field(state.team.alias), result_fields_of(hosting, state, entry),
                            csv_field(person.name), csv_field(state.team.name), source,
                            entry != nullptr ? std::to_string(entry->upload) : "");
        for (const MilestoneProgress& progress : state.milestones)
            text += progress.earned ? ",yes" : progress.pending ? ",pending" : ",no";
        text += '\n';
    };
    // A person is graded with the team that they had in this final, so no later roster moves a
    // mark.
    const auto members = hosting.store.members_of(final ? final->number : 0);
    for (const Person& person : hosting.store.people()) {
        if (!person.enrolled || !person.team) continue;
        add_row(person, *hosting.teams.at(members.contains(person.id) ? members.at(person.id)
                                                                      : *person.team));
    }
    for (const TeamPointer& state : hosting.teams.all()) {
        if (state->team.from_folder && state->members.empty())
            add_row({.id = state->team.name}, *state);
    }
    return text;
}

std::vector<std::string> teams_changed_since(const Hosting& hosting, const Final& final) {
    std::vector<std::string> changed;
    const auto members = hosting.store.members_of(final.number);
    const std::map<int, FinalEntry> entries = entries_by_team(hosting, final);
    for (const TeamPointer& state : hosting.teams.all()) {
        const auto entry = entries.find(state->team.id);
        const int then = entry == entries.end() ? -1 : entry->second.bot.value_or(-1);
        const int now =
            state->is_active() && state->final ? *state->upload(*state->final)->bot : -1;
        const auto has_moved_in = [&](const Person& member) {
            return members.contains(member.id) && members.at(member.id) != state->team.id;
        };
        if (!entries.empty() && (then != now || std::ranges::any_of(state->members, has_moved_in)))
            changed.push_back(state->team.name);
    }
    return changed;
}

}  // namespace sungka::arena
