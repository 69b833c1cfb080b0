/// What workers and the NATS server keep of bots' files, and when they let go.
#include "arena/base/digest.hpp"
#include "arena/base/files.hpp"
#include "arena/process/local_launcher.hpp"
#include "arena/remote/run_queue.hpp"
#include "arena/remote/worker_run.hpp"
#include "tests/arena/remote/cluster.hpp"
#include "tests/support/paths.hpp"

namespace sungka::test {
namespace {

using namespace sungka::arena;

struct SmallWorkers : Cluster {
    Running start_small_worker(const std::string& name) const {
        return start(via_nats({"worker", "--name", name, "--cache", path("cache"), "--cache-mb",
                               "1", "--concurrency", "1", "--no-sandbox"}));
    }

    /// Writes a bot of about that size, and returns where workers cache it.
    std::string write_bot(const std::string& name, std::size_t kibibytes) const {
        const std::string text = "#!" + python() + " -S\n" +
                                 read_text(source_path("configs/examples/tiny_bot.py")) + "# " +
                                 name + std::string(kibibytes * kibibyte, '#');
        write_program(name, text);
        return path("cache/" + sha256(text));
    }

    /// The bot plays itself, so that no other file is cached.
    Command match_with(const std::string& bot, const std::string& pairs) {
        return via_nats({"match", "./" + bot, "name=x", "./" + bot, "name=y", "--depth", "1",
                         "--pairs", pairs, "--out", "run" + std::to_string(++runs)});
    }

    std::ptrdiff_t count_folders() const {
        return std::count_if(std::filesystem::directory_iterator(path("cache")), {},
                             [](const auto& item) { return is_folder(item.path()); });
    }

    int runs = 0;
};

/// A standing ladder's queue, with a worker's side of it.
struct LadderQueue : SmallWorkers {
    LadderQueue() { make_folders(worker.cache); }

    /// Like a contest's entries, these have a final list of files.
    PairJob post_pair(const std::string& south, const std::string& north,
                      const std::vector<std::string>& homes = {}) {
        PairJob job{.label = {.number = ++runs}};
        for (const int side : {0, 1}) {
            const std::string file = path(side == 0 ? south : north);
            job.bots[side] = {file, {{file}, path(), {{file, sha256_of_path(file)}}, "", homes}};
        }
        queue.post({{&job, 0}}, {}, runs);
        return job;
    }

    bool server_has(const std::string& bot) {
        try {
            return FileReceiver(jetstream, names, {}).text_of(sha256_of_path(path(bot))) ==
                   read_text(path(bot));
        } catch (const NatsError&) {
            return false;
        }
    }

    const bool ignores_sigpipe = std::signal(SIGPIPE, SIG_IGN) != SIG_ERR;
    LocalLauncher launcher;
    Nats nats{{server.url()}, "test"};
    JetStream jetstream{nats};
    Announcement announcement{.id = fresh_seed()};
    RunNames names{announcement.id};
    RunQueue queue{nats, announcement, launcher, 1, {}};
    WorkerSettings worker{.cache = path("cache"), .cache_mb = 0};
};

}  // namespace

TEST_CASE_METHOD(SmallWorkers, "a worker drops the files that were least recently used") {
    const std::string first = write_bot("first", 400);
    const std::string second = write_bot("second", 400);
    const std::string third = write_bot("third", 400);
    const std::string users = write("cache/" + sha256("mine"), std::string(2 * mebibyte, 'x'));
    const Running worker = start_small_worker("one");
    for (const char* bot : {"first", "second", "first", "third"}) {
        expect(0, match_with(bot, "1"));
        REQUIRE(eventually([&] { return count_folders() == 0; }));
    }
    CHECK(path_exists(first));
    CHECK_FALSE(path_exists(second));
    CHECK(path_exists(third));
    CHECK(path_exists(users));
}

TEST_CASE_METHOD(SmallWorkers, "no worker drops a file while another plays with it") {
    const std::string large = write_bot("large", 1500);
    const Running arena = start(match_with("large", "1000000"));
    Running playing = start_small_worker("playing");
    REQUIRE(eventually([&] { return path_exists(large); }));
    arena.signal(SIGSTOP);
    const auto trim_by_another = [&] {
        Running other = start_small_worker("other");
        REQUIRE(has_said(other, "waits at"));
        other.signal(SIGTERM);
        other.wait();
    };
    trim_by_another();
    CHECK(path_exists(large));
    CHECK(count_folders() == 1);

    playing.signal(SIGKILL);
    playing.wait();
    trim_by_another();
    CHECK(std::filesystem::is_empty(path("cache")));
}

TEST_CASE_METHOD(LadderQueue, "a worker lets go of entries that no longer play") {
    const std::string retired = write_bot("retired", 1);
    const std::string playing = write_bot("playing", 1);
    const std::string learner = write_bot("learner", 1);
    Cache cache = file_cache_of(worker);
    WorkerRun run(announcement, worker, launcher, cache);
    const auto install = [&](PairJob job) { return run.install_bots(job, jetstream); };
    install(post_pair("retired", "playing"));
    install(post_pair("learner", "learner", {path()}));
    const WorkerRun::Hold hold = install(post_pair("playing", "playing"));

    const auto now = WorkerRun::Clock::now();
    CHECK_FALSE(run.remove_idle_copies(now));
    CHECK(run.remove_idle_copies(now + copy_lifetime));
    cache.trim();
    CHECK_FALSE(path_exists(retired));
    CHECK(path_exists(playing));
    CHECK(path_exists(learner));

    install(post_pair("retired", "playing"));
    CHECK(path_exists(retired));
}

TEST_CASE_METHOD(LadderQueue, "the server's copies of entries that no longer play are deleted") {
    write_bot("retired", 600);
    for (const char* bot : {"waiting", "playing", "learner"}) write_bot(bot, 1);
    post_pair("retired", "playing");
    post_pair("learner", "learner", {path()});
    const PairJob open = post_pair("waiting", "waiting");
    queue.drop_unused_files({&open}, runs);
    CHECK(server_has("retired"));

    post_pair("playing", "playing");
    queue.drop_unused_files({&open}, runs - 1);  // a job that we do not know of is in the queue
    CHECK(server_has("retired"));
    queue.drop_unused_files({&open}, runs);
    CHECK_FALSE(server_has("retired"));
    for (const char* bot : {"waiting", "playing", "learner"}) CHECK(server_has(bot));

    post_pair("retired", "playing");
    CHECK(server_has("retired"));
}

}  // namespace sungka::test
