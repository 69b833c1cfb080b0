/// HTTP/1.1 on one socket. One thread moves all the bytes, so a slow client holds no thread.
#pragma once

#include <stop_token>

#include "arena/base/descriptor.hpp"
#include "arena/server/http_message.hpp"

namespace sungka::arena {

/// It is called on other threads, several at once, and so are the functions that it returns.
using HttpHandler = std::function<Reception(const HttpRequest&)>;

class HttpListener {
public:
    /// Takes the address, but lets nobody connect yet. Throws InputError.
    HttpListener(const std::string& host, int port);

    /// As in a URL. For an address that stands for every interface, it has this machine's name.
    const std::string& authority() const { return authority_; }

    /// Calls `on_listening`, and then serves until it is stopped.
    void serve(const HttpHandler& handler, const std::function<void()>& on_listening,
               const std::stop_token& stop);

private:
    Descriptor socket_;
    bool is_ipv6_ = false;
    std::string authority_;
};

}  // namespace sungka::arena
