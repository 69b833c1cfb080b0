/// Where the server listens, and where people reach it.
#pragma once

#include "arena/options/settings.hpp"
#include "arena/server/urls.hpp"

namespace sungka::arena {

struct ServerOptions {
    std::string host = "127.0.0.1";
    int port = 8080;  ///< 0 for any that is free
    std::optional<PublicUrl> public_url;
};

inline constexpr OptionSpec listen_flags[] = {
    {"listen", "HOST:PORT", "the address to listen on (default 127.0.0.1:8080)"},
    {"public-url", "URL", "the address that people use, as in https://example.edu/sungka/"},
};

ServerOptions read_server_options(const Settings& settings);

}  // namespace sungka::arena
