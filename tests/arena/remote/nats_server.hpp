/// A real nats-server on loopback, with a store of its own.
#pragma once

#include <csignal>
#include <filesystem>
#include <optional>

#include "tests/support/programs.hpp"

namespace sungka::test {

class NatsServer {
public:
    /// `config` is the text of a configuration file.
    explicit NatsServer(const std::string& config = "", bool jetstream = true)
        : jetstream_(jetstream) {
        folder_.write("server.conf", config + '\n');
        start();
    }

    std::string address() const { return "127.0.0.1:" + port_; }
    std::string url() const { return "nats://" + address(); }

    void kill() { server_.reset(); }
    void lose_store() const { std::filesystem::remove_all(folder_.path("jetstream")); }

    /// On the same port as before, if there was one.
    void start() {
        Command command{SUNGKA_NATS_SERVER, "-c", "server.conf", "-a", "127.0.0.1", "-p", port_};
        if (jetstream_) command = command + Command{"-js", "-sd", folder_.path()};
        server_.emplace(command, folder_.path());
        const auto is_ready = [&] { return log().find("Server is ready") != std::string::npos; };
        if (!eventually([&] { return is_ready() || !process_lives(server_->id()); }) ||
            !is_ready()) {
            throw std::runtime_error("nats-server did not start: " + log());
        }
        const std::string lead = "client connections on 127.0.0.1:";
        port_ = std::to_string(std::stoi(log().substr(log().find(lead) + lead.size())));
    }

    std::string log() const { return server_->errors_so_far(); }

    /// What the server has on disk about a stream's settings.
    std::string stream_settings(const std::string& name) const {
        return read_text(folder_.path("jetstream/$G/streams/" + name + "/meta.inf"));
    }

    int count_streams() const {
        std::error_code none;
        const std::filesystem::directory_iterator streams(folder_.path("jetstream/$G/streams"),
                                                          none);
        return static_cast<int>(std::distance(begin(streams), end(streams)));
    }

private:
    Scratch folder_;
    bool jetstream_;
    std::string port_ = "-1";  ///< any that is free
    std::optional<Running> server_;
};

}  // namespace sungka::test
