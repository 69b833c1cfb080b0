/// What going through NATS costs.
///   worker_speed pairs [NODES [PAIRS]]   two one-slot workers beside two local slots
///   worker_speed intake [PAIRS]          the most pairs a second that one arena takes in
#include <sys/resource.h>

#include <algorithm>

#include <fmt/core.h>

#include "tests/arena/remote/nats_server.hpp"
#include "tests/arena/remote/stand_in.hpp"

namespace {

using namespace sungka;
using namespace sungka::test;

constexpr int rounds = 5;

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

void compare_with_local(const std::string& nodes, int pairs) {
    const Scratch folder;
    const NatsServer server;
    const auto time_match = [&](const Command& flags) {
        return seconds_of([&] {
            Running arena(Command{built("sungka"), "match", "minimax", "minimax", "--nodes", nodes,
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
    // In turns, so that a slow spell of the machine does not fall on one way alone.
    std::vector<double> local;
    std::vector<double> bare;
    std::vector<double> sandboxed;
    std::vector<double> mixed;
    for (int round = 0; round < rounds; ++round) {
        local.push_back(time_match({"--concurrency", "2"}));
        bare.push_back(100 * local.back() / time_workers({"--no-sandbox"}));
        const double workers = time_workers({});
        mixed.push_back(100 * local.back() / workers);
        sandboxed.push_back(100 * time_match({"--concurrency", "2", "--sandbox"}) / workers);
    }
    for (auto* figures : {&local, &bare, &sandboxed, &mixed}) std::ranges::sort(*figures);
    fmt::print("{:.0f} ms a game on two local slots\n", 1000 * local[rounds / 2] / pairs);
    const auto show = [](const char* name, const std::vector<double>& shares) {
        fmt::print("sandbox on {:14} {:.1f}% of the local speed, from {:.1f} to {:.1f}\n", name,
                   shares[rounds / 2], shares.front(), shares.back());
    };
    show("neither", bare);
    show("both", sandboxed);
    show("workers alone", mixed);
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
            served += worker.serve([](const arena::PairJob& pair_job) {
                return std::vector{encode_pair(invent_pair(pair_job))};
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
        compare_with_local(word(1, "21000"), std::stoi(word(2, "100")));
    } else if (word(0, "") == "intake") {
        measure_intake(std::stoi(word(1, "30000")));
    } else {
        fmt::print(stderr, "usage: worker_speed pairs [NODES [PAIRS]] | intake [PAIRS]\n");
        return 2;
    }
}
