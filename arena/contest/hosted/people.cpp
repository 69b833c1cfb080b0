#include "arena/contest/hosted/people.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include <fmt/core.h>

#include "arena/base/digest.hpp"
#include "arena/base/log.hpp"
#include "arena/contest/aliases.hpp"
#include "arena/contest/free_name.hpp"
#include "arena/contest/hosted/refusal.hpp"
#include "arena/contest/hosted/team_renames.hpp"
#include "arena/report/csv.hpp"
#include "arena/submission/manifest.hpp"
#include "arena/submission/submission_names.hpp"

namespace sungka::arena {
namespace {

void write_links(Hosting& hosting) {
    const auto locked = hosting.store.lock();
    write_file(hosting.folder.file(Hosting::links_name), links_csv(hosting), Readers::owner);
}

/// After a change that is stored already, a failure here must not hide the new link.
void update_links(Hosting& hosting) {
    hosting.store.make_durable();
    try {
        write_links(hosting);
    } catch (const std::runtime_error& error) {
        hosting.problems.report(std::string("links.csv is out of date: ") + error.what());
    }
}

/// The teams as they are within a commit, by their names in lower case.
class TeamNames {
public:
    explicit TeamNames(Hosting& hosting) : hosting_(hosting) {
        for (const Entrant& bot : hosting.plan.entrants) aliases_.insert(lower_case(bot.name));
        for (const Team& team : hosting.store.teams()) {
            teams_[lower_case(team.name)] = team;
            aliases_.insert(lower_case(team.alias));
        }
    }

    const Team* find(const std::string& name) const {
        const auto found = teams_.find(lower_case(name));
        return found == teams_.end() ? nullptr : &found->second;
    }

    /// Gives it a free alias. Returns its id.
    int add(Team team) {
        const Plan& plan = hosting_.plan;
        const std::string wanted = !team.alias.empty()        ? team.alias
                                   : plan.contest->public_ids ? team.name
                                                              : make_alias(plan.seed, team.name);
        team.alias = first_free_name(wanted, [&](const std::string& alias) {
            return aliases_.insert(lower_case(alias)).second;
        });
        team.id = hosting_.store.put(team);
        teams_[lower_case(team.name)] = team;
        return team.id;
    }

private:
    Hosting& hosting_;
    std::map<std::string, Team> teams_;
    std::set<std::string> aliases_;
};

RosterChange apply_roster(Hosting& hosting, const std::vector<RosterRow>& roster) {
    for (const Team& team : renamed_teams(hosting.teams.all(), roster)) hosting.store.put(team);
    TeamNames names(hosting);

    std::map<std::string, Person> known;
    for (const Person& person : hosting.store.people()) {
        if (person.team) known[lower_case(person.id)] = person;
    }
    RosterChange change;
    for (const RosterRow& row : roster) {
        const auto earlier = known.extract(lower_case(row.id));
        Person person = earlier ? earlier.mapped()
                                : Person{.id = row.id, .token = fresh_seed(), .enrolled = false};
        const Team* team = names.find(row.team);
        const int team_id = team != nullptr ? team->id : names.add({.name = row.team});
        change.joined += person.enrolled ? 0 : 1;
        change.moved += person.enrolled && person.team != team_id ? 1 : 0;
        person.name = row.name;
        person.team = team_id;
        person.enrolled = true;
        hosting.store.put(person);
    }
    for (auto& [id, person] : known) {
        change.left += std::exchange(person.enrolled, false) ? 1 : 0;
        hosting.store.put(person);
    }
    return change;
}

void keep_own_link(ContestStore& store, const char* id, const char* name, bool is_valid) {
    Person person =
        store.person(id).value_or(Person{.id = id, .name = name, .token = fresh_seed()});
    person.enrolled = is_valid;
    store.put(person);
}

/// In an open contest each team has one person, who has its name.
Person add_team_of_one(Hosting& hosting, const Team& team) {
    const auto locked = hosting.store.lock();
    Person person{.id = team.name, .name = team.name, .token = fresh_seed()};
    hosting.store.commit([&] {
        person.team = TeamNames(hosting).add(team);
        if (!hosting.settings.roster && !hosting.store.person(person.id)) hosting.store.put(person);
    });
    hosting.teams.reload(*person.team);
    return person;
}

}  // namespace

RosterChange enroll_people(Hosting& hosting, const std::optional<std::vector<RosterRow>>& roster) {
    const auto locked = hosting.store.lock();
    RosterChange change;
    hosting.store.commit([&] {
        keep_own_link(hosting.store, host_id, "The host", true);
        keep_own_link(hosting.store, invitation_id, "Whoever is invited", !roster);
        if (roster) change = apply_roster(hosting, *roster);
    });
    const std::vector<TeamPointer> before = hosting.teams.all();
    hosting.teams.reload_all();
    for (const TeamPointer& old : before) {
        const TeamPointer state = hosting.teams.at(old->team.id);
        if (old->members.empty() || !state->members.empty() || state->uploads.empty()) continue;
        change.emptied.push_back(state->team.name);
        log::warn(fmt::format("team {} has no member now. Its uploads are kept",
                              quote(state->team.name)));
    }
    hosting.store.make_durable();
    write_links(hosting);
    return change;
}

std::optional<Person> sign_in(Hosting& hosting, const std::string& token) {
    const auto locked = hosting.store.lock();
    std::optional<Person> person = hosting.store.person_with_token(token);
    if (!person || person->id == invitation_id) return std::nullopt;
    if (person->signed_in) return person;
    try {
        person->signed_in = moment_now();
        hosting.store.put(*person);
    } catch (const MachineError&) {
        // A full disk must not keep anyone from reading.
    }
    return person;
}

bool is_invitation(const Hosting& hosting, const std::string& token) {
    const std::optional<Person> person = hosting.store.person_with_token(token);
    return person && person->id == invitation_id;
}

Person join(Hosting& hosting, const std::string& team_name) {
    const std::string name = refusing_bad_input([&] {
        return at_place("the team's name", [&] { return parse_alias(normal_name(team_name)); });
    });
    auto locked = hosting.store.lock();
    if (name.find_first_not_of('.') == std::string::npos) throw Refusal("the team needs a name");
    if (!is_free_name(hosting, name, 0) || hosting.store.person(name) ||
        hosting.store.person(lower_case(name))) {
        throw Refusal("the name " + quote(name) + " is taken");
    }
    if (hosting.teams.all().size() >= most_teams)
        throw Refusal(fmt::format("the contest is full, with {} teams", most_teams));
    Person person = add_team_of_one(hosting, {.name = name, .alias = name});
    locked.unlock();
    update_links(hosting);
    return person;
}

int add_team_from_folder(Hosting& hosting, const std::string& name) {
    const Person person = add_team_of_one(hosting, {.name = name, .from_folder = true});
    write_links(hosting);
    return *person.team;
}

Person reissue_link(Hosting& hosting, const std::string& id) {
    std::optional<Person> person;
    hosting.store.commit([&] {
        person = hosting.store.person(id);
        if (!person || !person->enrolled) throw Refusal::no_such("person");
        person->token = fresh_seed();
        hosting.store.put(*person);
        hosting.note_act("reissued the link of " + id);
    });
    update_links(hosting);
    return *person;
}

std::string link_of(const Hosting& hosting, const Person& person) {
    return hosting.url + "in/" + person.token;
}

std::string links_csv(const Hosting& hosting) {
    std::string text = "id,name,team,link\n";
    for (const Person& person : hosting.store.people()) {
        if (!person.enrolled) continue;
        text += fmt::format("{},{},{},{}\n", csv_field(person.id), csv_field(person.name),
                            csv_field(person.team ? hosting.teams.at(*person.team)->team.name : ""),
                            csv_field(link_of(hosting, person)));
    }
    return text;
}

bool is_free_name(const Hosting& hosting, const std::string& name, int team) {
    const auto is_it = [&](const std::string& other) { return equal_ignoring_case(name, other); };
    return std::ranges::none_of(hosting.plan.entrants, is_it, &Entrant::name) &&
           std::ranges::none_of(hosting.teams.all(), [&](const TeamPointer& other) {
               return other->team.id != team &&
                      (is_it(other->team.name) || is_it(other->team.alias));
           });
}

std::string free_alias(const Hosting& hosting, const std::string& wanted, int team) {
    return first_free_name(
        wanted, [&](const std::string& alias) { return is_free_name(hosting, alias, team); });
}

}  // namespace sungka::arena
