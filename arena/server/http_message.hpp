/// Requests and responses as plain values, so that only one file compiles Beast.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "arena/base/json_object.hpp"
#include "arena/base/moment.hpp"

namespace sungka::arena {

struct HttpRequest {
    std::string method;             ///< GET for HEAD too
    std::vector<std::string> path;  ///< decoded segments
    std::map<std::string, std::string, std::less<>> query;
    std::map<std::string, std::string, std::less<>> headers;  ///< by name in lower case

    /// Empty if it is absent.
    std::string_view header(std::string_view name) const;
    std::optional<std::string> parameter(std::string_view name) const;
};

struct HttpResponse {
    int status = 200;
    std::string type;
    std::string body;
    std::map<std::string, std::string> headers;

    /// For a long body: gives the next piece, and an empty one at the end.
    std::function<std::string()> more;
};

/// What is to be done with a request whose headers have come. The body is read only if `finish` is
/// set, and only up to its limit.
struct Reception {
    HttpResponse refusal;

    std::uint64_t largest_body = 0;
    std::string too_large;  ///< the error for a larger one

    /// Returns a response if the rest is not wanted.
    std::function<std::optional<HttpResponse>(std::string_view piece)> take;

    /// `received` is when the last byte came.
    std::function<HttpResponse(Moment received)> finish;
};

HttpResponse json_response(const JsonObject& json, int status = 200);
HttpResponse error_response(int status, std::string_view cause);

/// Plain text, which a browser never runs.
HttpResponse text_response(std::string text);
HttpResponse download_response(std::string_view filename, std::string bytes = "",
                               std::string type = "application/octet-stream");

}  // namespace sungka::arena
