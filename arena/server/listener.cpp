#include "arena/server/listener.hpp"

#include <sys/resource.h>

#include <list>
#include <sstream>
#include <utility>

#include <boost/asio/co_spawn.hpp>
#include <boost/asio/detached.hpp>
#include <boost/asio/ip/host_name.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/redirect_error.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/thread_pool.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/core/read_size.hpp>
#include <boost/beast/core/tcp_stream.hpp>
#include <boost/beast/http/buffer_body.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/write.hpp>
#include <fmt/core.h>

#include "arena/base/errors.hpp"
#include "arena/base/files.hpp"
#include "arena/server/urls.hpp"

namespace sungka::arena {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
using asio::awaitable;
using asio::use_awaitable;
using asio::ip::tcp;
using Parser = http::request_parser<http::buffer_body>;
using Seconds = std::chrono::seconds;

constexpr std::size_t largest_headers = 32 * kibibyte;
constexpr std::size_t piece_size = 64 * kibibyte;
constexpr std::size_t most_connections = 2000;
constexpr int threads_in_pool = 6;

/// For a request's headers, the wait for them included, and for each piece of a body.
constexpr Seconds longest_wait{30};

/// A body gets one more second for each of these, so that a trickle cannot last for ever.
constexpr std::size_t least_bytes_a_second = kibibyte;

/// A client that is still sending would lose the response if we closed at once.
constexpr Seconds longest_drain{5};

/// After this much silence, a refused client is taken to be waiting for its answer.
constexpr std::chrono::milliseconds longest_pause{500};

/// Leaves descriptors for bots and files. An upload needs two.
std::size_t connection_limit() {
    constexpr rlim_t for_other_work = 512;
    rlimit limit{};
    ::getrlimit(RLIMIT_NOFILE, &limit);
    limit.rlim_cur = std::max(limit.rlim_cur,
                              std::min(limit.rlim_max, 2 * most_connections + 8 * for_other_work));
    ::setrlimit(RLIMIT_NOFILE, &limit);
    return std::clamp<std::size_t>((limit.rlim_cur - std::min(limit.rlim_cur, for_other_work)) / 2,
                                   32, most_connections);
}

template <class Work>
awaitable<void> as_coroutine(Work& work) {
    work();
    co_return;
}

class Connection;

/// What the connections share. Only the thread of `context` touches `waiting`.
struct Service {
    const HttpHandler& handler;
    std::size_t connections = 0;
    std::list<Connection*> waiting;  ///< for their clients; the longest silent is first
    asio::io_context context{1};

    // A request with a body may wait for the disk, so it keeps to threads of its own.
    asio::thread_pool readers{threads_in_pool};
    asio::thread_pool writers{threads_in_pool};
};

class Connection {
public:
    Connection(Service& service, tcp::socket socket)
        : service_(service), stream_(std::move(socket)) {
        ++service_.connections;
    }
    Connection(const Connection&) = delete;
    ~Connection() {
        stop_waiting();
        --service_.connections;
    }

    awaitable<void> run() {
        stream_.socket().set_option(tcp::no_delay(true));
        for (bool stays_open = true; stays_open;) {
            parser_.emplace();
            parser_->header_limit(largest_headers);
            parser_->body_limit(UINT64_MAX);  // each route has its own
            HttpResponse response;
            co_await receive(response);
            stays_open =
                parser_->is_done() && parser_->keep_alive() && parser_->get().version() >= 11;
            co_await send(response, stays_open);
            buffer_.shrink_to_fit();
        }
        stream_.socket().shutdown(tcp::socket::shutdown_send);
        wait_for_client(longest_drain);
        buffer_.clear();
        const asio::mutable_buffer unwanted = buffer_.prepare(piece_size / 4);
        for (;;) co_await stream_.async_read_some(unwanted, use_awaitable);  // until it throws
    }

    void drop() {
        stop_waiting();
        stream_.close();
    }

private:
    awaitable<void> receive(HttpResponse& response) {
        beast::error_code error;
        wait_for_client(longest_wait);
        co_await http::async_read_header(stream_, buffer_, *parser_,
                                         asio::redirect_error(use_awaitable, error));
        HttpRequest request;
        if (error || !read_request(request)) {
            response = refusal_for(error);
            co_return;
        }
        Reception reception;
        const bool has_body = !parser_->is_done();
        auto begin = [&] {
            reception = service_.handler(request);
            if (reception.finish && !has_body) response = reception.finish(moment_now());
        };
        co_await on_thread_of(request.method == "GET" ? service_.readers : service_.writers, begin);
        bool is_sending = !equal_ignoring_case(request.header("expect"), "100-continue");
        if (!reception.finish) {
            response = std::move(reception.refusal);
        } else if (parser_->content_length().value_or(0) > reception.largest_body) {
            response = error_response(413, reception.too_large);
        } else if (has_body) {
            if (!std::exchange(is_sending, true)) co_await write("HTTP/1.1 100 Continue\r\n\r\n");
            co_await receive_body(reception, response);
        }
        if (is_sending && !parser_->is_done()) co_await skip_body();
    }

    /// A proxy that gets an answer in the middle of a body resets its client, and the answer is
    /// lost. So a refused body is thrown away first, if that does not take long.
    awaitable<void> skip_body() {
        const auto now = std::chrono::steady_clock::now;
        const auto end = now() + longest_drain;
        std::string piece(piece_size / 4, '\0');
        buffer_.reserve(piece.size());
        asio::steady_timer rest(service_.context);
        wait_for_client(longest_wait);
        for (auto heard = now();
             !parser_->is_done() && now() < std::min(end, heard + longest_pause);) {
            parser_->get().body().data = piece.data();
            parser_->get().body().size = piece.size();
            beast::error_code error;
            const std::size_t used = buffer_.size() > 0 ? parser_->put(buffer_.data(), error) : 0;
            buffer_.consume(used);
            if (error && error != http::error::need_buffer && error != http::error::need_more)
                break;
            if (used > 0) continue;

            // Only what has arrived is read, because a read that timed out would close the socket.
            if (stream_.socket().available() > 0) {
                const auto room = buffer_.prepare(beast::read_size_or_throw(buffer_, piece.size()));
                buffer_.commit(co_await stream_.async_read_some(room, use_awaitable));
                heard = now();
            } else {
                rest.expires_after(std::chrono::milliseconds(5));
                co_await rest.async_wait(use_awaitable);
            }
        }
    }

    awaitable<void> receive_body(Reception& reception, HttpResponse& response) {
        std::string piece(std::min<std::uint64_t>(piece_size, reception.largest_body + 1), '\0');
        buffer_.reserve(piece.size());
        const auto began = std::chrono::steady_clock::now();
        std::optional<HttpResponse> answer;
        for (std::uint64_t total = 0; !answer;) {
            auto& body = parser_->get().body();
            body.data = piece.data();
            body.size = piece.size();
            beast::error_code error;
            const auto end = began + 2 * longest_wait + Seconds(total / least_bytes_a_second);
            wait_for_client(std::min(
                longest_wait, std::chrono::floor<Seconds>(end - std::chrono::steady_clock::now())));
            co_await http::async_read_some(stream_, buffer_, *parser_,
                                           asio::redirect_error(use_awaitable, error));
            const Moment now = moment_now();
            const std::string_view bytes(piece.data(), piece.size() - body.size);
            total += bytes.size();
            auto take = [&] {
                answer = reception.take(bytes);
                if (!answer && parser_->is_done()) answer = reception.finish(now);
            };
            if (error && error != http::error::need_buffer) {
                answer = refusal_for(error);
            } else if (total > reception.largest_body) {
                answer = error_response(413, reception.too_large);
            } else {
                co_await on_thread_of(service_.writers, take);
            }
        }
        response = std::move(*answer);
    }

    bool read_request(HttpRequest& request) const {
        const auto& message = parser_->get();
        request.method = is_head() ? "GET" : std::string(message.method_string());
        for (const auto& field : message) {
            std::string& value = request.headers[lower_case(std::string(field.name_string()))];
            value += (value.empty() ? "" : "; ") + std::string(field.value());
        }
        return read_target(std::string(message.target()), request);
    }

    /// Throws if there is nobody left to tell.
    static HttpResponse refusal_for(const beast::error_code& error) {
        if (!error) return error_response(400, "the address is not a valid URL");
        const beast::error_code ended = http::error::end_of_stream;
        if (error.category() != ended.category() || error == ended ||
            error == http::error::partial_message)
            throw beast::system_error(error);
        if (error == http::error::header_limit)
            return error_response(
                431, fmt::format("the headers are larger than {} KiB", largest_headers / kibibyte));
        return error_response(400, "the request is not valid HTTP: " + error.message());
    }

    awaitable<void> send(HttpResponse& response, bool stays_open) {
        const bool in_chunks = response.more && !response.headers.contains("Content-Length") &&
                               parser_->is_header_done() && parser_->get().version() >= 11;
        std::string bytes = head_of(response, in_chunks, stays_open);
        if (!is_head()) bytes += std::exchange(response.body, {});
        co_await write(bytes);
        auto next = [&] { bytes = response.more(); };
        for (bool has_more = response.more && !is_head(); has_more;) {
            co_await on_thread_of(service_.readers, next);
            has_more = !bytes.empty();
            if (in_chunks) bytes = fmt::format("{:x}\r\n{}\r\n", bytes.size(), bytes);
            co_await write(bytes);
        }
    }

    static std::string head_of(const HttpResponse& response, bool in_chunks, bool stays_open) {
        http::response_header<> head;
        head.result(response.status);
        head.set("Content-Security-Policy",
                 "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
                 "connect-src 'self'; "
                 "base-uri 'none'; form-action 'none'; frame-ancestors 'none'");
        head.set("X-Content-Type-Options", "nosniff");
        head.set("Referrer-Policy", "no-referrer");
        head.set("Cross-Origin-Resource-Policy", "same-origin");
        head.set("Cache-Control", "no-store");
        if (!response.type.empty()) head.set("Content-Type", response.type);
        if (!response.more && response.status != 304)
            head.set("Content-Length", std::to_string(response.body.size()));
        if (in_chunks) head.set("Transfer-Encoding", "chunked");
        if (!stays_open) head.set("Connection", "close");
        for (const auto& [name, value] : response.headers) head.set(name, value);
        std::ostringstream text;
        text << head;
        return text.str();
    }

    awaitable<void> write(std::string_view bytes) {
        while (!bytes.empty()) {
            wait_for_client(longest_wait);
            const asio::const_buffer rest(bytes.data(), bytes.size());
            const std::size_t count = co_await stream_.async_write_some(rest, use_awaitable);
            bytes.remove_prefix(count);
        }
    }

    template <class Work>
    awaitable<void> on_thread_of(asio::thread_pool& pool, Work& work) {
        stop_waiting();
        return asio::co_spawn(pool, as_coroutine(work), use_awaitable);
    }

    bool is_head() const { return parser_->get().method() == http::verb::head; }

    void wait_for_client(Seconds longest) {
        stream_.expires_after(longest);
        stop_waiting();
        place_ = service_.waiting.insert(service_.waiting.end(), this);
    }

    void stop_waiting() {
        if (place_) service_.waiting.erase(*std::exchange(place_, std::nullopt));
    }

    Service& service_;
    beast::tcp_stream stream_;
    beast::flat_buffer buffer_{2 * piece_size};
    std::optional<Parser> parser_;
    std::optional<std::list<Connection*>::iterator> place_;
};

/// Whatever is thrown ends only this connection.
awaitable<void> converse(Service& service, tcp::socket socket) {
    Connection connection(service, std::move(socket));
    co_await connection.run();
}

awaitable<void> accept_all(Service& service, tcp::acceptor acceptor) {
    const std::size_t limit = connection_limit();
    asio::steady_timer rest(service.context);
    for (;;) {
        beast::error_code error;
        tcp::socket socket(service.context);
        co_await acceptor.async_accept(socket, asio::redirect_error(use_awaitable, error));
        // The longest silent client makes room, so stalled ones cannot lock the others out.
        const bool is_full = error == asio::error::no_descriptors || service.connections >= limit;
        const bool has_room = !is_full || !service.waiting.empty();
        if (is_full && has_room) service.waiting.front()->drop();
        if (error) {
            rest.expires_after(std::chrono::milliseconds(20));
            co_await rest.async_wait(use_awaitable);
        } else if (has_room) {
            asio::co_spawn(service.context, converse(service, std::move(socket)), asio::detached);
        }
    }
}

}  // namespace

HttpListener::HttpListener(const std::string& host, int port) {
    try {
        asio::io_context context;
        const tcp::endpoint wanted =
            *tcp::resolver(context)
                 .resolve(host, std::to_string(port), tcp::resolver::passive)
                 .begin();
        tcp::acceptor acceptor(context, wanted.protocol());
        acceptor.set_option(tcp::acceptor::reuse_address(true));
        acceptor.bind(wanted);
        is_ipv6_ = wanted.address().is_v6();
        const std::string name = wanted.address().is_unspecified()     ? asio::ip::host_name()
                                 : host.find(':') != std::string::npos ? '[' + host + ']'
                                                                       : host;
        authority_ = fmt::format("{}:{}", name, acceptor.local_endpoint().port());
        socket_ = Descriptor(acceptor.release());
    } catch (const beast::system_error& error) {
        throw InputError(fmt::format("cannot listen on {}:{}: {}. Choose another --listen", host,
                                     port, error.code().message()));
    }
}

void HttpListener::serve(const HttpHandler& handler, const std::function<void()>& on_listening,
                         const std::stop_token& stop) {
    Service service{handler};
    tcp::acceptor acceptor(service.context, is_ipv6_ ? tcp::v6() : tcp::v4(), ::dup(socket_.get()));
    socket_.close();
    beast::error_code error;
    if (acceptor.listen(tcp::acceptor::max_listen_connections, error); error) {
        throw InputError(fmt::format("cannot listen on {}: {}. Choose another --listen", authority_,
                                     error.message()));
    }
    on_listening();
    asio::co_spawn(service.context, accept_all(service, std::move(acceptor)), asio::detached);
    const std::stop_callback stopper(stop, [&] { service.context.stop(); });
    service.context.run();
    service.readers.join();
    service.writers.join();
}

}  // namespace sungka::arena
