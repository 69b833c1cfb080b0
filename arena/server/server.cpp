#include "arena/server/server.hpp"

#include "arena/server/listener.hpp"
#include "arena/server/pages.hpp"
#include "arena/server/router.hpp"
#include "arena/server/server_state.hpp"

namespace sungka::arena {

void serve_contest(const HostingSettings& settings, const ServerOptions& options,
                   const std::function<void(const ServerStart&)>& on_start,
                   const std::stop_token& stop) {
    HttpListener listener(options.host, options.port);
    ServerState state{options.public_url ? *options.public_url
                                         : PublicUrl::parse("http://" + listener.authority()),
                      read_pages()};
    HostedContest contest(settings, state.url.text(), stop);
    const Hosting& hosting = contest.hosting;
    const ServerStart start{hosting.url, listener.authority(),
                            hosting.folder.file(Hosting::links_name),
                            link_of(hosting, hosting.store.person(host_id).value())};
    listener.serve(
        [&](const HttpRequest& request) { return route_request(request, state, contest); },
        [&] { on_start(start); }, stop);
    throw Stopped();
}

}  // namespace sungka::arena
