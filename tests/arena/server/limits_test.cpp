/// Requests that are too large, malformed or slow.
#include <list>

#include "tests/arena/server/served.hpp"

namespace sungka::test {

TEST_CASE("A request over a limit is refused before its body is read") {
    Served served("", "[quota]\nupload-mb = 1\nstorage-mb = 1\n");
    served.start();
    const std::string target = "/api/submissions?filename=notes.pdf";
    const auto without_body = [&](const std::string& path, Headers headers) {
        headers.try_emplace("Authorization", "Bearer " + served.token("ben"));
        return fetch(served.port, "POST", path, headers);
    };
    CHECK(holds(without_body(target, {{"Content-Length", "1048577"}}).error(), "1 MiB"));
    CHECK(without_body(target, {{"Content-Length", "99999999999999"}, {"Expect", "100-continue"}})
              .status == 413);
    CHECK(without_body(target, {{"Content-Length", "1000"}, {"Authorization", "Bearer wrong"}})
              .status == 401);
    CHECK(without_body("/api/practice", {{"Content-Length", "20000"}}).status == 413);
    CHECK(without_body("/api/practice", {{"X-Large", std::string(40'000, 'x')}}).status == 431);
    CHECK(served.ask("ben", "POST", target, std::string(8 << 20, 'x')).status == 413);

    const auto in_chunks = [&](int chunks) {
        const Socket socket(served.port);
        socket.send(head_of("POST", target,
                            {{"Authorization", "Bearer " + served.token("ben")},
                             {"Transfer-Encoding", "chunked"},
                             {"Expect", "100-continue"}}));
        CHECK(socket.receive("\r\n\r\n") == "HTTP/1.1 100 Continue\r\n\r\n");
        for (int chunk = 0; chunk < chunks; ++chunk)
            socket.send("10000\r\n" + std::string(1 << 16, 'x') + "\r\n");
        socket.send("0\r\n\r\n");
        return socket.reply();
    };
    CHECK(in_chunks(17).status == 413);
    CHECK(in_chunks(16).value()["bytes"] == 1 << 20);

    CHECK(in_chunks(16).value()["id"] == 1);
    const Reply full = served.ask("ben", "POST", target, std::string(1 << 19, 'y'));
    CHECK(full.status == 413);
    CHECK(holds(full.error(), "storage"));
    served.upload("ben", python_entry(0));
    served.send("host", "PUT", "/api/host/teams/ben", {{"storage_mb", 5}});
    served.upload("ben", std::string(1 << 19, 'y'), "notes.pdf");
}

TEST_CASE("A refusal follows the body that is on its way, so that a proxy can pass it on") {
    Served served;
    served.start();
    const Socket socket(served.port);
    for (const auto& [token, status] :
         {std::pair{std::string("wrong"), 401}, {served.token("ben"), 413}}) {
        socket.send(
            "POST /api/practice HTTP/1.1\r\nContent-Length: 20000\r\nAuthorization: Bearer " +
            token + "\r\n\r\n" + std::string(20'000, 'x'));
        const std::string reply = socket.receive("}");
        CHECK(holds(reply, "HTTP/1.1 " + std::to_string(status)));
        CHECK_FALSE(holds(reply, "Connection: close"));
    }
}

TEST_CASE("A refused body in chunks gets its answer, wherever it pauses") {
    Served served;
    served.start();
    const std::string body = "5\r\nhello\r\n0\r\n\r\n";
    const std::size_t sent = GENERATE(1, 6, 10, 13, 15);
    const Socket socket(served.port);
    socket.send(
        "POST /api/practice HTTP/1.1\r\nTransfer-Encoding: chunked\r\n"
        "Authorization: Bearer wrong\r\n\r\n" +
        body.substr(0, sent));
    const std::string reply = socket.receive("}");
    CHECK(holds(reply, "HTTP/1.1 401"));
    CHECK(holds(reply, "Connection: close") == (sent < body.size()));
}

TEST_CASE("A malformed request gets an error, and a good one is answered on the same connection") {
    Served served;
    served.start();
    for (const std::string bytes :
         {"\x16\x03\x01 hello\r\n\r\n", "GET /%zz HTTP/1.1\r\nConnection: close\r\n\r\n",
          "POST /api/join HTTP/1.1\r\nContent-Length: -1\r\n\r\n",
          "POST /api/join HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\nzz\r\n"}) {
        CAPTURE(bytes);
        const Socket socket(served.port);
        socket.send(bytes);
        CHECK(socket.reply().status == 400);
    }
    for (const std::string& body :
         {std::string("[1]"), std::string(8000, '['), std::string("{\"alias\":\"\xff\"}"),
          std::string(R"({"alias":1})"), std::string(R"({"aliass":"x"})"),
          std::string(R"({"storage_mb":1e99})")}) {
        CHECK(served.ask("host", "PUT", "/api/host/teams/ben", body).status == 400);
    }
    for (const std::string id : {"0", "-1", "x", "9223372036854775807", "99999999999999999999"})
        CHECK(served.ask("", "GET", "/api/games/" + id).status == 404);
    for (const std::string moves : {"0", "99", "1+1+1+1+1+1+1+1", "%ff"})
        CHECK(served.ask("", "GET", "/api/board?moves=" + moves).status == 400);
    for (const std::string target : {"//", "/./api/../", "/api//me?&=&&a", "/%00?%00=%00"})
        CHECK(served.ask("", "GET", target).status == 404);
    CHECK(served.upload("ben", "x", "bót[1].py")["filename"] == "bót[1].py");
    CHECK(served.ask("", "POST", "/api/standings").status == 405);

    const Socket socket(served.port);
    socket.send("HEAD /healthz HTTP/1.1\r\n\r\n" + head_of("GET", "/healthz", {}));
    const Reply replies = socket.reply();
    CHECK(replies.body.starts_with("HTTP/1.1 200"));
    CHECK(replies.body.ends_with("\r\n\r\n{\"ok\":true}\n"));
}

TEST_CASE("Stalled clients make room for others, even when they hold every connection") {
    Served served;
    // The server takes its limit on connections, 128 here, from the one on descriptors.
    served.start({}, {"prlimit", "--nofile=768"});
    std::list<Socket> stalled;
    const Headers cy{{"Authorization", "Bearer " + served.token("cy")}, {"Content-Length", "1000"}};
    for (int count = 0; count < 300; ++count) {
        stalled.emplace_back(served.port)
            .send(count % 2 == 0 ? "GET /api/sta"
                                 : head_of("POST", "/api/submissions?filename=a.py", cy) + "half");
    }
    CHECK(served.upload("ben", python_entry(0))["id"] == 1);
    for (int count = 0; count < 100; ++count)
        CHECK(served.ask("ana", "GET", "/api/me").status == 200);
    CHECK(stalled.front().receive().empty());
    stalled.clear();
    CHECK(eventually([&] {
        return served.ask("cy", "POST", "/api/submissions?filename=a.py", "x").status == 202;
    }));
    CHECK(served.get("cy", "/api/me")["submissions"].size() == 1);
}

}  // namespace sungka::test
