/// What going through NATS costs.
///   worker_speed pairs [DEPTH [PAIRS]]   two one-slot workers beside two local slots
///   worker_speed intake [PAIRS]          the most pairs a second that one arena takes in
#include <sys/resource.h>

#include <fmt/core.h>

#include "tests/remote/nats_server.hpp"
#include "tests/remote/stand_in.hpp"

namespace {

using namespace sungka;
using namespace sungka::test;

double seconds_of(const std::function<void()>& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

/// Of the children that have been waited for.
double cpu_seconds_of_children() {
    rusage usage{};
    ::getrusage(RUSAGE_CHILDREN, &usage);
    const auto seconds = [](timeval time) { return time.tv_sec + time.tv_usec / 1e6; };
    return seconds(usage.ru_utime) + seconds(usage.ru_stime);
}

void finish(Running& arena) {
    const Finished finished = arena.wait();
    if (finished.status != 0) throw std::runtime_error(finished.errors);
}

void compare_with_local(const std::string& depth, int pairs) {
    const Scratch folder;
    const NatsServer server;
    const auto time_match = [&](const Command& flags) {
        return seconds_of([&] {
            Running arena(Command{built("sungka"), "match", "minimax", "minimax", "--depth", depth,
                                  "--seed", "1", "--pairs", std::to_string(pairs)} +
                              flags,
                          folder.path());
            finish(arena);
        });
    };
    const auto time_workers = [&](const Command& flags) {
        const Command worker = Command{built("sungka"), "worker", "--nats",  server.url(),
                                       "--concurrency", "1",      "--cache", folder.path("cache")} +
                               flags;
        const Running first(worker, folder.path());
        const Running second(worker, folder.path());
        eventually(
            [&] { return !first.errors_so_far().empty() && !second.errors_so_far().empty(); });
        return time_match({"--nats", server.url()});
    };
    const double local = time_match({"--concurrency", "2"});
    fmt::print("two local slots       {:6.2f} s, {:.0f} ms a game\n", local, 1000 * local / pairs);
    const double sandboxed = time_workers({});
    fmt::print("two workers           {:6.2f} s, {:.1f}% of the local speed\n", sandboxed,
               100 * local / sandboxed);
    const double bare = time_workers({"--no-sandbox"});
    fmt::print("without their sandbox {:6.2f} s, {:.1f}%\n", bare, 100 * local / bare);
}

void measure_intake(int pairs) {
    const Scratch folder;
    NatsServer server;
    Running arena({built("sungka"), "match", "greedy", "random", "--pairs", std::to_string(pairs),
                   "--nats", server.url()},
                  folder.path());
    StandIn worker(server.url());
    const double seconds = seconds_of([&] {
        for (int served = 0; served < pairs;) {
            served += worker.serve([](const arena::Fixture& fixture) {
                return std::vector{encode_pair(invent_pair(fixture))};
            });
        }
        finish(arena);
    });
    const double arena_cpu = cpu_seconds_of_children();
    server.kill();
    fmt::print("{:.0f} pairs a second, with the server and the workers' stand-in on this machine\n",
               pairs / seconds);
    fmt::print("CPU for a pair: arena {:.0f} us, server {:.0f} us\n", 1e6 * arena_cpu / pairs,
               1e6 * (cpu_seconds_of_children() - arena_cpu) / pairs);
}

}  // namespace

int main(int argc, char** argv) {
    const Command words(argv + 1, argv + argc);
    const auto word = [&](std::size_t index, const char* otherwise) {
        return index < words.size() ? words[index] : otherwise;
    };
    if (word(0, "") == "pairs") {
        compare_with_local(word(1, "7"), std::stoi(word(2, "120")));
    } else if (word(0, "") == "intake") {
        measure_intake(std::stoi(word(1, "30000")));
    } else {
        fmt::print(stderr, "usage: worker_speed pairs [DEPTH [PAIRS]] | intake [PAIRS]\n");
        return 2;
    }
}
