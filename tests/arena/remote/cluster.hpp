/// An arena, a server and workers, all in scratch folders.
#pragma once

#include <set>

#include "tests/arena/remote/nats_server.hpp"
#include "tests/support/arena.hpp"

namespace sungka::test {

inline bool has_said(const Running& program, const std::string& words) {
    return eventually([&] { return program.errors_so_far().find(words) != std::string::npos; });
}

inline Finished require_success(Running& program) {
    Finished finished = program.wait();
    CAPTURE(finished.errors);
    REQUIRE(finished.status == 0);
    return finished;
}

class Cluster : public Arena {
public:
    explicit Cluster(const std::string& server_config = "") : server(server_config) {}

    Command via_nats(const Command& arguments) const {
        return arguments + Command{"--nats", server.url()};
    }

    Command worker_named(const std::string& name) const {
        return {"worker", "--name", name, "--cache", path(name + "-cache"), "--concurrency", "1"};
    }

    Running start_worker(const std::string& name) const {
        return start(via_nats(worker_named(name) + Command{"--no-sandbox"}));
    }

    /// Checks that the runs have the same games, and gives the workers of the first.
    std::set<std::string> workers_of_same_games(const std::string& remote,
                                                const std::string& local) const {
        std::set<std::string> workers;
        std::vector<json> games = play_of(remote);
        for (json& game : games) {
            workers.insert(game.at("worker").get<std::string>());
            game.erase("worker");
        }
        CHECK((games == play_of(local)));
        return workers;
    }

    NatsServer server;
};

}  // namespace sungka::test
