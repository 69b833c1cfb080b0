/// Who is in a hosted contest: the roster, the links, and the teams' names.
#pragma once

#include "arena/contest/hosted/hosting.hpp"
#include "arena/contest/hosted/roster_file.hpp"

namespace sungka::arena {

struct RosterChange {
    int joined = 0;
    int left = 0;
    int moved = 0;
    std::vector<std::string> emptied;  ///< teams with uploads that have lost their last member
};

/// Makes the roster's people the contest's, or opens the contest if there is no roster. Nothing is
/// deleted.
RosterChange enroll_people(Hosting& hosting, const std::optional<std::vector<RosterRow>>& roster);

/// Empty for a wrong token, and for the invitation's. Notes the first use.
std::optional<Person> sign_in(Hosting& hosting, const std::string& token);

bool is_invitation(const Hosting& hosting, const std::string& token);

/// Makes a team of one in an open contest. Throws Refusal.
Person join(Hosting& hosting, const std::string& team_name);

/// Adds a team for a submission that nobody in the roster has. Returns its id.
int add_team_from_folder(Hosting& hosting, const std::string& name);

/// Throws Refusal if there is no such person.
Person reissue_link(Hosting& hosting, const std::string& id);

std::string link_of(const Hosting& hosting, const Person& person);
std::string links_csv(const Hosting& hosting);

/// Whether no other team or house bot could be taken for a team of this name. `team` may be 0.
bool is_free_name(const Hosting& hosting, const std::string& name, int team);

/// `wanted`, with a number after it if that is taken.
std::string free_alias(const Hosting& hosting, const std::string& wanted, int team);

}  // namespace sungka::arena
