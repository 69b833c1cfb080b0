/// How to reach a NATS server. It holds secrets, so it is not part of a Plan and is never logged.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace sungka::arena {

struct NatsLogin {
    std::string user;  ///< or a token, if there is no password
    std::optional<std::string> password;

    bool operator==(const NatsLogin&) const = default;
};

struct NatsSettings {
    std::string url;  ///< may hold a password or a token

    // Files; empty if not given.
    std::string credentials;
    std::string authority;
    std::string certificate;
    std::string key;

    /// The only part of the URL that may be shown.
    std::string host_and_port() const;

    bool has_tls_scheme() const;

    /// The logins to try: the URL's login percent-decoded, and then as written if that differs. A
    /// URL without one gives an empty login.
    std::vector<NatsLogin> logins() const;
};

}  // namespace sungka::arena
