/// A plain HTTP client for loopback, which can also send any bytes and stall.
#pragma once

#include <map>

#include "arena/base/descriptor.hpp"
#include "tests/support/json.hpp"

namespace sungka::test {

using Headers = std::map<std::string, std::string>;

struct Reply {
    int status = 0;   ///< 0 if the server did not answer
    Headers headers;  ///< by name in lower case
    std::string body;

    json value() const { return parse_json(body); }
    std::string error() const { return value().at("error"); }
};

class Socket {
public:
    explicit Socket(int port);

    bool is_open() const { return socket_.is_open(); }
    void send(std::string_view bytes) const;

    /// Reads until the server closes, or until `mark` has come.
    std::string receive(const std::string& mark = "") const;

    Reply reply() const;

private:
    arena::Descriptor socket_;
};

std::string head_of(const std::string& method, const std::string& target, const Headers& headers);

Reply fetch(int port, const std::string& method, const std::string& target, Headers headers = {},
            const std::string& body = "");

/// A port that was free just now.
int free_port();

}  // namespace sungka::test
