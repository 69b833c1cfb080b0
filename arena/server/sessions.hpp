/// Who is asking: the token of a request, and the cookie that carries it.
#pragma once

#include "arena/server/call.hpp"
#include "arena/server/urls.hpp"

namespace sungka::arena {

/// Empty for a visitor. Throws Refusal for a wrong bearer token, and for a change that another
/// site's page asks for with our cookie.
std::optional<Person> caller_of(const HttpRequest& request, Hosting& hosting, const PublicUrl& url);

/// The value for Set-Cookie. An empty token clears the cookie.
std::string session_cookie(const PublicUrl& url, const std::string& token);

}  // namespace sungka::arena
