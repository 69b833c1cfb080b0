#include "arena/server/sessions.hpp"

#include <fmt/core.h>

#include "arena/base/digest.hpp"
#include "arena/server/server_state.hpp"

namespace sungka::arena {
namespace {

constexpr int cookie_seconds = 365 * 24 * 3600;

/// Browsers share cookies among a host's ports, so two contests there need two names.
std::string cookie_name(const PublicUrl& url) {
    return "sungka-" + sha256(url.text()).substr(0, 8);
}

std::string token_in_cookie(const HttpRequest& request, const PublicUrl& url) {
    const std::string start = cookie_name(url) + '=';
    for (const std::string_view cookie : split(request.header("cookie"), ';')) {
        if (cookie.starts_with(start)) return std::string(cookie.substr(start.size()));
    }
    return "";
}

/// SameSite lets a sibling domain or another port through, so the origin is checked too. Browsers
/// send Sec-Fetch-Site only to secure addresses, and Origin with every change.
bool is_from_another_site(const HttpRequest& request, const PublicUrl& url) {
    const std::string_view site = request.header("sec-fetch-site");
    const std::string_view origin = request.header("origin");
    if (!site.empty()) return site != "same-origin";
    const std::string host(request.header("host"));
    return !origin.empty() && origin != url.origin &&
           origin != (url.is_secure() ? "https://" : "http://") + host;
}

HttpResponse open_link(Call& call) {
    // Mail scanners open links too, so this does not yet count as signing in.
    const std::optional<Person> person = call.hosting.store.person_with_token(call.argument);
    if (!person) {
        return {
            401, "text/html; charset=utf-8",
            R"(<!doctype html><html lang="en"><meta http-equiv="refresh" content="0; url=../#/dead-link">)"
            "<title>This link does not work</title><p>This link does not work. Ask the host for a "
            "new one."};
    }
    if (person->id == invitation_id)
        return {.status = 303, .headers = {{"Location", "../#/join/" + person->token}}};
    HttpResponse response{.status = 303, .headers = {{"Location", "../"}}};
    // A picture or a frame on another page must not sign the reader in as someone else.
    const std::string_view use = call.request.header("sec-fetch-dest");
    if (use.empty() || use == "document" || use == "empty")
        response.headers["Set-Cookie"] = session_cookie(call.server.url, person->token);
    return response;
}

HttpResponse show_session(Call& call) {
    const std::optional<Person>& person = call.person;
    const bool has_team = person && person->team;
    return json_response(
        JsonObject()
            .add("role", has_team ? "team"
                         : person ? "host"
                                  : "visitor")
            .add("id", person ? std::optional(person->id) : std::nullopt)
            .add("name", person ? std::optional(person->name) : std::nullopt)
            .add("team", has_team ? std::optional(call.hosting.teams.at(*person->team)->team.name)
                                  : std::nullopt));
}

HttpResponse end_session(Call& call) {
    HttpResponse response = json_response({});
    response.headers["Set-Cookie"] = session_cookie(call.server.url, "");
    return response;
}

HttpResponse join_contest(Call& call) {
    const JsonBody body(call.body, {"invitation", "team"});
    if (!is_invitation(call.hosting, body.text("invitation"))) {
        throw Refusal("this invitation does not work. Ask the host for a new one",
                      Refusal::Cause::not_signed_in);
    }
    const Person person = join(call.hosting, body.text("team"));
    return json_response(
        JsonObject().add("team", person.name).add("link", link_of(call.hosting, person)), 201);
}

}  // namespace

std::optional<Person> caller_of(const HttpRequest& request, Hosting& hosting,
                                const PublicUrl& url) {
    // A proxy may add another kind of authorization, which is not ours to check.
    Words authorization(request.header("authorization"));
    if (equal_ignoring_case(authorization.next(), "Bearer")) {
        std::optional<Person> person = sign_in(hosting, std::string(authorization.rest()));
        if (!person)
            throw Refusal("the token is wrong, or its link has been reissued",
                          Refusal::Cause::not_signed_in);
        return person;
    }
    const std::string token = token_in_cookie(request, url);
    if (token.empty()) return std::nullopt;
    if (request.method != "GET" && is_from_another_site(request, url)) {
        throw Refusal("another site's page cannot act for you here", Refusal::Cause::not_signed_in);
    }
    return sign_in(hosting, token);
}

std::string session_cookie(const PublicUrl& url, const std::string& token) {
    return fmt::format("{}={}; Path={}; Max-Age={}; HttpOnly; SameSite=Lax{}", cookie_name(url),
                       token, url.path, token.empty() ? 0 : cookie_seconds,
                       url.is_secure() ? "; Secure" : "");
}

std::vector<Route> session_routes() {
    return {{"GET", "in/*", Audience::everyone, open_link},
            {"GET", "api/session", Audience::everyone, show_session},
            {"DELETE", "api/session", Audience::everyone, end_session},
            {"POST", "api/join", Audience::everyone, join_contest}};
}

}  // namespace sungka::arena
