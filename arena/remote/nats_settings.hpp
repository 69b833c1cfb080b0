/// How to reach a NATS server. It holds secrets, so it is no part of a Plan and is never logged.
#pragma once

#include <string>

namespace sungka::arena {

struct NatsSettings {
    std::string url;  ///< may hold a password or a token

    // Files; empty if not given.
    std::string credentials;
    std::string authority;
    std::string certificate;
    std::string key;

    /// The one part that may be shown.
    std::string host_and_port() const {
        const std::string address = url.substr(url.rfind('@') + 1);
        const std::size_t scheme_end = address.find("://");
        return scheme_end == std::string::npos ? address : address.substr(scheme_end + 3);
    }
};

}  // namespace sungka::arena
