#include "tests/arena/remote/cluster.hpp"
#include "tests/support/paths.hpp"

using namespace sungka::test;
namespace fs = std::filesystem;

namespace {

const std::string password = "hunter2-very-secret";
const std::string asking_password = "authorization { user: ana, password: \"" + password + "\" }";

Command match_via(const std::string& url) {
    return {"match", "greedy", "random", "--pairs", "2", "--out", "run", "--nats", url};
}

/// Writes NAME.pem and NAME.key, which vouch for themselves and for 127.0.0.1.
void make_certificate(const Scratch& folder, const std::string& name) {
    Running openssl(
        {"openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1",
         "-nodes", "-subj", "/CN=" + name, "-addext", "subjectAltName=IP:127.0.0.1", "-out",
         name + ".pem", "-keyout", name + ".key"},
        folder.path());
    require_success(openssl);
}

}  // namespace

TEST_CASE("a password reaches the server, and no log or file") {
    const Cluster cluster(asking_password);
    const std::string url = "nats://ana:" + password + '@' + cluster.server.address();
    cluster.write("url.txt", "\ufeff# the lab's server\r\n" + url + " \r\n\r\n");
    const Running worker =
        cluster.start(cluster.worker_named("one") + Command{"--no-sandbox", "--nats", "@url.txt"});
    const Finished finished = cluster.expect(0, match_via(url));

    std::string all_written = finished.output + finished.errors + worker.errors_so_far();
    CHECK_THAT(all_written, contains(cluster.server.address()));
    for (const auto& entry : fs::recursive_directory_iterator(cluster.path("run"))) {
        if (entry.is_regular_file()) all_written += read_text(entry.path());
    }
    CHECK(all_written.find(password) == std::string::npos);
}

TEST_CASE("a password or token may hold any character, as it is or percent-encoded") {
    const auto [setting, login] = GENERATE(table<std::string, std::string>({
        {"user: ana, password: 'se%cr@t:/,%'", "ana:se%cr@t:/,%"},
        {"user: 'a@b', password: 'se%cr@t'", "a%40b:se%25cr%40t"},
        {"user: ana, password: 'se%41cr'", "ana:se%41cr"},
        {"user: ana, password: 'se\"c\\r'", "ana:se\"c\\r"},
        {"token: 'se%cr@t'", "se%25cr@t"},
    }));
    CAPTURE(login);
    const Cluster cluster("authorization { " + setting + " }");
    const std::string at_server = '@' + cluster.server.address();
    CHECK_THAT(cluster.refusal_of(match_via("nats://" + login + "x%" + at_server)),
               contains("Authorization Violation") && !contains(login));

    const std::string url = "nats://" + login + at_server;
    const Running worker =
        cluster.start(cluster.worker_named("one") + Command{"--no-sandbox", "--nats", url});
    CHECK_THAT(cluster.expect(0, match_via(url)).errors + worker.errors_so_far(), !contains(login));
}

TEST_CASE("a server that will not serve is an error that keeps the password to itself") {
    Cluster cluster(asking_password);
    const NatsServer without_jetstream("", false);
    const std::string at_server = '@' + cluster.server.address();
    const auto refusal = [&](const std::string& url) {
        std::string line = cluster.refusal_of(match_via(url));
        CHECK_THAT(line, !contains(password));
        CHECK_FALSE(fs::exists(cluster.path("run")));
        return line;
    };
    CHECK_THAT(refusal("nats://eve:" + password + at_server), contains("Authorization Violation"));
    CHECK_THAT(refusal("tls://ana:" + password + at_server),
               contains("Secure Connection not available"));
    CHECK_THAT(refusal("nats://ana:" + password), contains("must be one URL"));
    CHECK_THAT(refusal(without_jetstream.url()), contains("Start the server with -js"));
    cluster.server.kill();
    CHECK_THAT(refusal("nats://ana:" + password + at_server),
               contains("cannot join the NATS server"));
}

TEST_CASE_METHOD(Arena, "a URL that lacks its flag is refused, and not shown") {
    const std::string url = "nats://ana:secret@127.0.0.1:1";
    for (const Command& command : {Command{"worker", url}, Command{"match", "greedy", url}}) {
        CHECK_THAT(refusal_of(command), contains("--nats") && !contains("secret"));
    }
}

TEST_CASE("TLS holds both ways") {
    const Scratch keys;
    for (const char* name : {"server", "client", "stranger"}) make_certificate(keys, name);
    const Cluster cluster("tls { cert_file: '" + keys.path("server.pem") + "', key_file: '" +
                          keys.path("server.key") + "', ca_file: '" + keys.path("client.pem") +
                          "', verify: true, timeout: 60 }");
    const std::string url = "tls://" + cluster.server.address();
    const auto flags = [&](const std::string& trusted, const std::string& own) {
        return Command{"--nats-ca",   keys.path(trusted + ".pem"),
                       "--nats-cert", keys.path(own + ".pem"),
                       "--nats-key",  keys.path(own + ".key")};
    };
    CHECK_THAT(cluster.refusal_of(match_via(url) + flags("stranger", "client")),
               contains("cannot join"));
    CHECK_THAT(cluster.refusal_of(match_via(url) + flags("server", "stranger")),
               contains("cannot join"));
    CHECK_THAT(cluster.refusal_of(match_via(url) + flags("absent", "client")),
               contains("absent.pem"));

    const Running worker = cluster.start(cluster.worker_named("one") + flags("server", "client") +
                                         Command{"--no-sandbox", "--nats", url});
    cluster.expect(0, match_via(url) + flags("server", "client"));
    CHECK(cluster.count_games("run") == 4);
}

TEST_CASE("the shipped server configuration and Slurm template work together") {
    ::setenv("SUNGKA_ARENA_PASSWORD", "for-arenas", 1);
    ::setenv("SUNGKA_WORKER_PASSWORD", "for-workers", 1);
    const Cluster cluster(read_text(source_path("configs/cluster/nats-server.conf")));
    const std::string at_server = '@' + cluster.server.address();
    cluster.write("worker.url", "nats://worker:for-workers" + at_server);
    const Running worker(
        {"env", "SUNGKA=" + built("sungka"), "SLURM_JOB_ID=7", "SLURMD_NODENAME=node1",
         "SLURM_CPUS_PER_TASK=1", "TMPDIR=" + cluster.path(), "bash",
         source_path("configs/cluster/workers.sbatch"), "worker.url", "--no-sandbox"},
        cluster.path());
    // A worker's password must not be enough to make other workers run a program.
    const Finished usurper = cluster.expect(2, match_via("nats://worker:for-workers" + at_server));
    CHECK_THAT(usurper.errors, contains("gives us no work queue"));

    cluster.expect(0, match_via("nats://arena:for-arenas" + at_server));
    CHECK(cluster.games_of("run").at(0)["worker"] == "node1-7");
    CHECK_THAT(worker.errors_so_far(), !contains("warning"));
}
