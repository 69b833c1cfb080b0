/// A contest that `sungka serve` hosts in a scratch folder, and its people.
#pragma once

#include <optional>

#include "tests/arena/contest/host.hpp"
#include "tests/arena/server/http_client.hpp"

namespace sungka::test {

/// Ana and Al are the team Red. Ben and Cy are each alone.
class Served : public Host {
public:
    /// `keys` come first in the contest's file, and `tables` after its house bot, `random`.
    explicit Served(const std::string& keys = "", const std::string& tables = "");

    void write_contest(const std::string& keys, const std::string& tables = "") const;
    Command serve(const Command& flags = {}) const;

    /// Returns once it serves. `wrapper` is a command that runs it.
    void start(const Command& flags = {}, const Command& wrapper = {});
    Finished stop(int signal);
    const Running& process() const { return *process_; }

    /// From links.csv. The empty name has none.
    std::string token(const std::string& person) const;

    Reply ask(const std::string& person, const std::string& method, const std::string& target,
              const std::string& body = "") const;

    /// These require success.
    json get(const std::string& person, const std::string& target) const;
    json send(const std::string& person, const std::string& method, const std::string& target,
              const json& body = json::object()) const;
    json upload(const std::string& person, const std::string& bytes,
                const std::string& name = "bot.py") const;

    /// Polls until the answer satisfies `is_ready`, and returns it.
    json await(const std::string& person, const std::string& target,
               const std::function<bool(const json&)>& is_ready) const;
    json verdict_on(const json& upload) const;

    /// Uploads a bot, and returns its id once it has passed.
    std::string enter(const std::string& person, const std::string& bytes,
                      const std::string& name = "bot.py") const;

    /// Each returns the id of a game, as text.
    std::string first_game_of(const std::string& upload) const;
    std::string practise(const std::string& person, const std::string& upload,
                         const std::string& opponent = "random") const;

    json play_final() const;

    /// By the person's id.
    std::map<std::string, Row> sheet() const;

    int port = 0;
    std::string out = "run";

private:
    std::optional<Running> process_;
};

inline std::string id_of(const json& value) {
    return value.at("id").dump();
}

inline bool holds(const std::string& text, const std::string& part) {
    return text.find(part) != std::string::npos;
}

}  // namespace sungka::test
