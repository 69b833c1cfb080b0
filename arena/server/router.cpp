#include "arena/server/router.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "arena/server/server_state.hpp"
#include "arena/server/sessions.hpp"

namespace sungka::arena {
namespace {

constexpr std::size_t largest_json = 16 * kibibyte;

HttpResponse response_for(const Refusal& refusal) {
    constexpr std::array statuses{400, 401, 404, 413, 429};
    HttpResponse response =
        error_response(statuses.at(static_cast<std::size_t>(refusal.cause)), refusal.what());
    if (refusal.cause == Refusal::Cause::not_signed_in)
        response.headers["WWW-Authenticate"] = "Bearer";
    if (refusal.cause == Refusal::Cause::too_many)
        response.headers["Retry-After"] =
            std::to_string(std::max<long>(refusal.retry_after.count(), 1));
    return response;
}

/// Call it while an exception is being handled. The host is told the route, and never the path,
/// which may hold a token.
HttpResponse response_for_failure(const Route& route, Hosting& hosting) {
    try {
        throw;
    } catch (const Refusal& refusal) {
        return response_for(refusal);
    } catch (const std::exception& error) {
        hosting.problems.report(
            fmt::format("{} /{} has failed: {}", route.method, route.path, error.what()));
    }
    HttpResponse response = error_response(
        503, route.method == "GET"
                 ? "the server could not read this. The host has been told. Try again soon"
                 : "the server could not store this, and its disk may be full. The host has been "
                   "told. Try again soon");
    response.headers["Retry-After"] = "30";
    return response;
}

/// Returns the argument, if the path is the route's.
std::optional<std::string> match(const Route& route, const std::vector<std::string>& path) {
    const std::vector<std::string_view> parts = split(route.path, '/');
    if (route.path.empty() ? !path.empty() : parts.size() != path.size()) return std::nullopt;
    std::string argument;
    for (std::size_t index = 0; index < path.size(); ++index) {
        if (parts[index] == "*") {
            argument = path[index];
        } else if (parts[index] != path[index]) {
            return std::nullopt;
        }
    }
    return argument;
}

void require_audience(const Route& route, const Call& call) {
    const Audience audience = route.audience;
    if (audience == Audience::everyone ||
        (audience == Audience::viewers && !call.hosting.settings.members_only))
        return;
    if (!call.person)
        throw Refusal("open your link to sign in, or send its token as Authorization: Bearer TOKEN",
                      Refusal::Cause::not_signed_in);
    if (audience == Audience::host && !call.is_host()) throw Refusal::no_such("route");
    if (audience == Audience::teams && call.is_host())
        throw Refusal("only a team can do this", Refusal::Cause::absent);
}

Reception receive_json(const Route& route, const std::shared_ptr<Call>& call) {
    return {.largest_body = largest_json,
            .too_large = fmt::format("the body is larger than {} KiB", largest_json / kibibyte),
            .take =
                [call](std::string_view piece) {
                    call->body += piece;
                    return std::nullopt;
                },
            .finish = [&route, call](Moment) { return route.answer(*call); }};
}

Reception guarded(Reception reception, const Route& route, Hosting& hosting) {
    const auto guard =
        [&]<class Result, class Argument>(const std::function<Result(Argument)>& work) {
            return [&route, &hosting, work](Argument argument) -> Result {
                try {
                    return work(argument);
                } catch (const std::exception&) {
                    return response_for_failure(route, hosting);
                }
            };
        };
    reception.take = guard(reception.take);
    reception.finish = guard(reception.finish);
    return reception;
}

}  // namespace

const std::vector<Route>& all_routes() {
    static const std::vector<Route> routes = [] {
        std::vector<Route> all;
        for (const auto group : {page_routes, session_routes, contest_routes, game_routes,
                                 team_routes, upload_routes, host_routes}) {
            std::ranges::copy(group(), std::back_inserter(all));
        }
        return all;
    }();
    return routes;
}

Reception route_request(HttpRequest request, ServerState& server, HostedContest& contest) {
    // A proxy may pass the public path on, or take it off.
    std::vector<std::string>& path = request.path;
    const std::vector<std::string>& prefix = server.url.segments;
    if (!prefix.empty() && path == prefix)
        return {{.status = 308, .headers = {{"Location", server.url.path}}}};
    if (std::ranges::mismatch(prefix, path).in1 == prefix.end())
        path.erase(path.begin(), path.begin() + std::ssize(prefix));
    if (path.size() == 1 && path[0].empty()) path.clear();

    std::string methods;
    for (const Route& route : all_routes()) {
        const std::optional<std::string> argument = match(route, path);
        if (!argument) continue;
        if (route.method != request.method) {
            if (route.audience != Audience::host)
                methods += (methods.empty() ? "" : ", ") + std::string(route.method);
            continue;
        }
        try {
            const auto call = std::make_shared<Call>(
                Call{server, contest, contest.hosting, std::move(request), *argument});
            if (route.path.starts_with("api/"))
                call->person = caller_of(call->request, contest.hosting, server.url);
            require_audience(route, *call);
            return guarded(
                route.receive != nullptr ? route.receive(*call) : receive_json(route, call), route,
                contest.hosting);
        } catch (const std::exception&) {
            return {response_for_failure(route, contest.hosting)};
        }
    }
    if (methods.empty()) return {response_for(Refusal::no_such("route"))};
    HttpResponse response = error_response(405, "this route takes only " + methods);
    response.headers["Allow"] = methods;
    return {response};
}

}  // namespace sungka::arena
