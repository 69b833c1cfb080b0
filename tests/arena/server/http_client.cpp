#include "tests/arena/server/http_client.hpp"

#include <sys/socket.h>

#include <netinet/in.h>

#include "engine/text.hpp"

namespace sungka::test {
namespace {

sockaddr_in loopback(int port) {
    return {.sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
}

std::string without_chunks(std::string_view rest) {
    std::string body;
    while (const std::size_t size = std::stoul(std::string(rest.substr(0, 16)), nullptr, 16)) {
        rest.remove_prefix(rest.find('\n') + 1);
        body += rest.substr(0, size);
        rest.remove_prefix(size + 2);
    }
    return body;
}

}  // namespace

Socket::Socket(int port) : socket_(::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
    const timeval patience{120};
    ::setsockopt(socket_.get(), SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    const sockaddr_in address = loopback(port);
    if (::connect(socket_.get(), reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0)
        socket_.close();
}

void Socket::send(std::string_view bytes) const {
    while (!bytes.empty()) {
        const ssize_t count = ::send(socket_.get(), bytes.data(), bytes.size(), MSG_NOSIGNAL);
        if (count <= 0) return;
        bytes.remove_prefix(count);
    }
}

std::string Socket::receive(const std::string& mark) const {
    std::string bytes;
    std::string piece(1 << 16, '\0');
    while (mark.empty() || bytes.find(mark) == std::string::npos) {
        const ssize_t count = ::read(socket_.get(), piece.data(), piece.size());
        if (count <= 0) break;
        bytes.append(piece.data(), count);
    }
    return bytes;
}

Reply Socket::reply() const {
    const std::string bytes = receive();
    const std::size_t end = bytes.find("\r\n\r\n");
    if (end == std::string::npos) return {};
    Reply reply{.status = std::stoi(bytes.substr(9, 3)), .body = bytes.substr(end + 4)};
    for (const std::string_view line : split(std::string_view(bytes).substr(0, end), '\n')) {
        const std::size_t colon = line.find(':');
        if (colon != std::string_view::npos)
            reply.headers[lower_case(line.substr(0, colon))] = trim(line.substr(colon + 1));
    }
    if (reply.headers.contains("transfer-encoding")) reply.body = without_chunks(reply.body);
    return reply;
}

std::string head_of(const std::string& method, const std::string& target, const Headers& headers) {
    std::string text = method + ' ' + target + " HTTP/1.1\r\nConnection: close\r\n";
    for (const auto& [name, value] : headers)
        text.append(name).append(": ").append(value).append("\r\n");
    return text + "\r\n";
}

Reply fetch(int port, const std::string& method, const std::string& target, Headers headers,
            const std::string& body) {
    headers.try_emplace("Host", "127.0.0.1:" + std::to_string(port));
    if (method != "GET") headers.try_emplace("Content-Length", std::to_string(body.size()));
    const Socket socket(port);
    socket.send(head_of(method, target, headers) + body);
    return socket.reply();
}

int free_port() {
    const arena::Descriptor socket(::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
    sockaddr_in address = loopback(0);
    socklen_t size = sizeof address;
    REQUIRE(::bind(socket.get(), reinterpret_cast<sockaddr*>(&address), size) == 0);
    ::getsockname(socket.get(), reinterpret_cast<sockaddr*>(&address), &size);
    return ntohs(address.sin_port);
}

}  // namespace sungka::test
