/// One request, as a route sees it: who asks, and for what.
#pragma once

#include "arena/contest/hosted/hosted_contest.hpp"
#include "arena/contest/hosted/refusal.hpp"
#include "arena/server/http_message.hpp"
#include "arena/server/json_body.hpp"

namespace sungka::arena {

struct ServerState;

/// Every function throws Refusal. What is someone else's is refused as absent.
struct Call {
    ServerState& server;
    HostedContest& contest;
    Hosting& hosting;
    HttpRequest request;
    std::string argument;  ///< the part of the path that the route leaves open
    std::optional<Person> person;
    std::string body;

    bool is_host() const { return person && person->id == host_id; }

    /// Whether the caller may see what is this team's own.
    bool acts_for(int team) const { return is_host() || (person && person->team == team); }

    /// The caller's team, or the one that the host names with ?team=.
    TeamPointer team() const;

    /// The argument as the id of a `thing`.
    std::int64_t id(const std::string& thing) const;

    /// The team of the upload whose id is the argument.
    TeamPointer team_of_upload() const;

    std::optional<std::int64_t> number_parameter(std::string_view name) const;
    std::optional<int> final_parameter() const;
};

/// Who may call a route.
enum class Audience {
    everyone,
    viewers,  ///< everyone, unless the standings are for members
    members,  ///< a team or the host
    teams,
    host,
};

struct Route {
    std::string_view method;
    std::string_view path;  ///< a star stands for the argument
    Audience audience = Audience::host;
    HttpResponse (*answer)(Call&) = nullptr;

    /// In place of `answer`, for a body that is not held in memory.
    Reception (*receive)(Call&) = nullptr;
};

std::vector<Route> session_routes();
std::vector<Route> contest_routes();
std::vector<Route> game_routes();
std::vector<Route> team_routes();
std::vector<Route> upload_routes();
std::vector<Route> host_routes();
std::vector<Route> page_routes();

}  // namespace sungka::arena
