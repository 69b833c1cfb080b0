/// Hosts a contest on the web.
#pragma once

#include "arena/contest/hosted/hosting_options.hpp"
#include "arena/server/server_options.hpp"

namespace sungka::arena {

struct ServerStart {
    std::string url;
    std::string listening;  ///< HOST:PORT
    std::string links_file;
    std::string hosts_link;  ///< secret
};

/// Serves until it is stopped, and then throws Stopped. It calls `on_start` once it listens.
[[noreturn]] void serve_contest(const HostingSettings& settings, const ServerOptions& options,
                                const std::function<void(const ServerStart&)>& on_start,
                                const std::stop_token& stop);

}  // namespace sungka::arena
