/// Reads and writes URLs.
#pragma once

#include "arena/server/http_message.hpp"

namespace sungka::arena {

/// Sets the request's path and query. Returns false if `target` is not a URL.
bool read_target(std::string_view target, HttpRequest& request);

std::string percent_encoded(std::string_view text);

/// Where people reach the server.
struct PublicUrl {
    std::string origin;  ///< such as "https://example.edu"
    std::string path;    ///< encoded; it begins and ends with a slash
    std::vector<std::string> segments;

    /// Throws InputError.
    static PublicUrl parse(const std::string& text);

    std::string text() const { return origin + path; }
    bool is_secure() const { return origin.starts_with("https:"); }
};

}  // namespace sungka::arena
