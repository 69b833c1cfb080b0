#include "tests/arena/server/served.hpp"

#include "engine/text.hpp"

namespace sungka::test {

Served::Served(const std::string& keys, const std::string& tables) {
    write("roster.csv", "id,name,team\nana,Ana,Red\nal,Al,Red\nben,Ben,\ncy,Cy,\n");
    write_contest(keys, tables);
}

void Served::write_contest(const std::string& keys, const std::string& tables) const {
    std::string text = keys + '\n';
    for (const std::string line :
         {"roster = 'roster.csv'", "ladder-pairs = 2", "pairs = 1", "openings = 'random'",
          "rules = 'jaques,holes=4,shells=3'", "seed = 'a-secret-seed'", "movetime = 700",
          "build-cache = 'cache'"}) {
        const std::string key = line.substr(0, line.find(' ') + 1);
        if (!holds('\n' + keys, '\n' + key) && !holds(keys, "# no " + key)) text += line + '\n';
    }
    write("contest.toml", text + "[[bot]]\ncommand = 'random'\n" + tables);
}

Command Served::serve(const Command& flags) const {
    return Command{"serve",    "contest.toml", "--out",         out,
                   "--listen", "127.0.0.1:0",  "--concurrency", "1"} +
           as_this_user() + flags;
}

void Served::start(const Command& flags, const Command& wrapper) {
    process_.emplace(wrapper + Command{built("sungka")} + serve(flags), path());
    const auto is_serving = [&] { return holds(process_->errors_so_far(), "Each person's link"); };
    eventually([&] { return is_serving() || !process_lives(process_->id()); });
    const std::string log = process_->errors_so_far();
    CAPTURE(log);
    REQUIRE(is_serving());
    const std::string lead = " on 127.0.0.1:";
    port = std::stoi(log.substr(log.find(lead) + lead.size()));
}

Finished Served::stop(int signal) {
    process_->signal(signal);
    return process_->wait();
}

std::string Served::token(const std::string& person) const {
    const std::string links = read_text(path(out + "/links.csv"));
    for (const std::string_view line : split(links, '\n')) {
        if (line.starts_with(person + ',')) return std::string(line.substr(line.rfind('/') + 1));
    }
    return person;
}

Reply Served::ask(const std::string& person, const std::string& method, const std::string& target,
                  const std::string& body) const {
    return fetch(port, method, target,
                 person.empty() ? Headers{} : Headers{{"Authorization", "Bearer " + token(person)}},
                 body);
}

json Served::get(const std::string& person, const std::string& target) const {
    const Reply reply = ask(person, "GET", target);
    CAPTURE(person, target, reply.body);
    REQUIRE(reply.status == 200);
    return reply.value();
}

json Served::send(const std::string& person, const std::string& method, const std::string& target,
                  const json& body) const {
    const Reply reply = ask(person, method, target, body.dump());
    CAPTURE(person, target, reply.body);
    REQUIRE(reply.status / 100 == 2);
    return reply.value();
}

json Served::upload(const std::string& person, const std::string& bytes,
                    const std::string& name) const {
    const Reply reply = ask(person, "POST", "/api/submissions?filename=" + name, bytes);
    CAPTURE(reply.body);
    REQUIRE(reply.status == 202);
    return reply.value();
}

json Served::await(const std::string& person, const std::string& target,
                   const std::function<bool(const json&)>& is_ready) const {
    json answer;
    const bool came = eventually([&] {
        if (is_ready(answer = get(person, target))) return true;
        ::usleep(80'000);
        return false;
    });
    CAPTURE(target, answer, process_->errors_so_far());
    REQUIRE(came);
    return answer;
}

json Served::verdict_on(const json& upload) const {
    return await("host", "/api/submissions/" + id_of(upload), [](const json& now) {
        return now["status"] != "queued" && now["status"] != "checking";
    });
}

std::string Served::enter(const std::string& person, const std::string& bytes,
                          const std::string& name) const {
    const json verdict = verdict_on(upload(person, bytes, name));
    CAPTURE(verdict);
    REQUIRE(verdict["status"] == "passed");
    return id_of(verdict);
}

std::string Served::first_game_of(const std::string& upload) const {
    return id_of(await("host", "/api/submissions/" + upload + "/games",
                       [](const json& list) { return !list["games"].empty(); })["games"]
                     .back());
}

std::string Served::practise(const std::string& person, const std::string& upload,
                             const std::string& opponent) const {
    const json practice = send(person, "POST", "/api/practice",
                               {{"submission", std::stoi(upload)}, {"opponent", opponent}});
    return id_of(await(person, "/api/practice/" + id_of(practice),
                       [](const json& now) { return now["finished"] == true; })["games"][0]);
}

json Served::play_final() const {
    send("host", "POST", "/api/host/final");
    return await("host", "/api/host/final",
                 [](const json& final) { return final["finished"] == true; });
}

std::map<std::string, Row> Served::sheet() const {
    write("download/grades.csv", ask("host", "GET", "/api/host/grades.csv").body);
    return grades("download");
}

}  // namespace sungka::test
