#include "arena/contest/hosted/team_renames.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "engine/text.hpp"

namespace sungka::arena {
namespace {

/// A team, and the names that the new roster gives its members.
struct TeamMove {
    const TeamState* state = nullptr;
    std::set<std::string> destinations;

    bool has_uploads() const { return !state->uploads.empty(); }
    bool keeps_a_member() const {
        return std::ranges::any_of(destinations, [&](const std::string& name) {
            return equal_ignoring_case(name, state->team.name);
        });
    }
    bool moves_whole() const { return destinations.size() == 1 && !keeps_a_member(); }
};

std::vector<TeamMove> moves_of(const std::vector<TeamPointer>& teams,
                               const std::vector<RosterRow>& roster) {
    std::map<std::string, std::string> team_by_id;
    for (const RosterRow& row : roster) team_by_id[lower_case(row.id)] = row.team;
    std::vector<TeamMove> moves;
    for (const TeamPointer& state : teams) {
        TeamMove& move = moves.emplace_back(TeamMove{state.get()});
        for (const Person& member : state->members) {
            if (const auto row = team_by_id.find(lower_case(member.id)); row != team_by_id.end())
                move.destinations.insert(row->second);
        }
    }
    return moves;
}

bool takes_name_from(const TeamMove& mover, const TeamMove* holder) {
    if (holder == nullptr || holder->moves_whole()) return true;
    if (holder->keeps_a_member() && (holder->has_uploads() || mover.state->team.withdrawn))
        return false;
    return mover.has_uploads();
}

/// Those who stay in a team keep what the host gave them.
void take_terms_of(const Team& holder, Team& team) {
    team.deadline = std::max(team.deadline, holder.deadline);
    team.storage_mb = std::max(team.storage_mb, holder.storage_mb);
    team.withdrawn = holder.withdrawn;
}

}  // namespace

std::vector<Team> renamed_teams(const std::vector<TeamPointer>& teams,
                                const std::vector<RosterRow>& roster) {
    std::vector<TeamMove> moves = moves_of(teams, roster);
    std::stable_partition(moves.begin(), moves.end(),
                          [](const TeamMove& move) { return move.has_uploads(); });
    std::map<std::string, const TeamMove*> holders;  // all names here are in lower case
    for (const TeamMove& move : moves) holders[lower_case(move.state->team.name)] = &move;

    std::map<int, Team> changed;
    std::set<std::string> taken;
    for (const TeamMove& move : moves) {
        if (!move.moves_whole()) continue;
        const std::string& name = *move.destinations.begin();
        const TeamMove* holder =
            holders.contains(lower_case(name)) ? holders.at(lower_case(name)) : nullptr;
        if (!takes_name_from(move, holder) || !taken.insert(lower_case(name)).second) continue;
        Team& team = changed[move.state->team.id] = move.state->team;
        team.name = name;
        if (holder != nullptr && holder->keeps_a_member()) take_terms_of(holder->state->team, team);
    }

    std::set<std::string> listed;
    for (const RosterRow& row : roster) listed.insert(lower_case(row.team));
    for (const auto& [name, holder] : holders) {
        const bool must_yield =
            taken.contains(name) || (holder->moves_whole() && listed.contains(name));
        if (!must_yield || changed.contains(holder->state->team.id)) continue;
        Team& team = changed[holder->state->team.id] = holder->state->team;
        do {
            team.name += " (former)";
        } while (holders.contains(lower_case(team.name)) ||
                 !listed.insert(lower_case(team.name)).second);
    }
    std::vector<Team> result;
    result.reserve(changed.size());
    for (const auto& [id, team] : changed) result.push_back(team);
    return result;
}

}  // namespace sungka::arena
