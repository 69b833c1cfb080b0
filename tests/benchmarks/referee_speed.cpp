/// What refereeing costs, against the bare pipe round trip. See docs/reference/performance.md.
///   referee_speed speed [MOVES COMMAND...]   COMMAND is another arena, which plays MOVES moves
///   referee_speed scale
#include <sched.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <filesystem>

#include <fmt/core.h>

#include "arena/base/files.hpp"
#include "arena/base/machine.hpp"
#include "arena/process/pipe.hpp"
#include "arena/store/store.hpp"

using namespace sungka::arena;

namespace {

using Clock = std::chrono::steady_clock;
using CommandLine = std::vector<std::string>;

constexpr int rounds = 7;

double seconds_since(Clock::time_point start) {
    return std::chrono::duration<double>(Clock::now() - start).count();
}

/// The median, with the least and the most.
std::string spread(std::vector<double> values, int decimals) {
    std::ranges::sort(values);
    return fmt::format("{1:.{0}f} ({2:.{0}f} to {3:.{0}f})", decimals, values[values.size() / 2],
                       values.front(), values.back());
}

std::vector<double> ratios(std::vector<double> values, const std::vector<double>& bases,
                           double scale = 1) {
    for (std::size_t round = 0; round < values.size(); ++round)
        values[round] *= scale / bases[round];
    return values;
}

/// Round trips a second with two children in turn, in messages of the protocol's size.
double bare_round_trips() {
    constexpr int trips = 200'000;
    char message[110]{};
    std::array<Pipe, 2> down{make_pipe(), make_pipe()};
    std::array<Pipe, 2> up{make_pipe(), make_pipe()};
    for (const int child : {0, 1}) {
        if (::fork() != 0) continue;
        for (int trip = 0; trip < trips / 2; ++trip) {
            if (::read(down[child].read_end.get(), message, sizeof message) < 0) break;
            if (::write(up[child].write_end.get(), message, 11) < 0) break;
        }
        ::_exit(0);
    }
    const auto start = Clock::now();
    for (int trip = 0; trip < trips; ++trip) {
        if (::write(down[trip % 2].write_end.get(), message, sizeof message) < 0 ||
            ::read(up[trip % 2].read_end.get(), message, sizeof message) < 0) {
            throw std::runtime_error("a pipe failed");
        }
    }
    const double rate = trips / seconds_since(start);
    while (::wait(nullptr) > 0) {
    }
    return rate;
}

struct Cost {
    double seconds = 0;
    double cpu_seconds = 0;  ///< with its children's
    double mebibytes = 0;    ///< of the largest process
};

Cost measure(CommandLine command) {
    std::vector<char*> words;
    for (std::string& word : command) words.push_back(word.data());
    words.push_back(nullptr);
    std::fflush(stdout);
    const auto start = Clock::now();
    const pid_t child = ::fork();
    if (child == 0) {
        for (const int stream : {1, 2}) ::dup2(::open("/dev/null", O_WRONLY | O_CLOEXEC), stream);
        ::execvp(words[0], words.data());
        ::_exit(127);
    }
    int status = 0;
    rusage usage{};
    ::wait4(child, &status, 0, &usage);
    if (status != 0) throw std::runtime_error(command[0] + " failed");
    const auto seconds = [](timeval time) { return time.tv_sec + time.tv_usec / 1e6; };
    return {seconds_since(start), seconds(usage.ru_utime) + seconds(usage.ru_stime),
            usage.ru_maxrss / 1024.0};
}

/// A match between two instant bots, with clocks and storage on.
class Match {
public:
    Match(const std::string& rules, int games, int slots, CommandLine flags = {})
        : cost(play(rules, games, slots, std::move(flags))) {}
    ~Match() { std::filesystem::remove_all(folder); }

    double moves_a_second() const {
        std::size_t moves = 0;
        Store(folder, Store::Access::read).pairs()([&](const PairRecord& pair) {
            moves += pair.games[0].plies.size() + pair.games[1].plies.size();
        });
        return static_cast<double>(moves) / cost.seconds;
    }

    const std::string sungka = program_folder() + "/../bin/sungka";
    const std::string folder = program_folder() + "/referee-speed-" + std::to_string(::getpid());
    const Cost cost;

private:
    Cost play(const std::string& rules, int games, int slots, CommandLine flags) const {
        flags.insert(flags.begin(),
                     {sungka, "match", "random", "random", "--rules", rules, "--tc", "10+0.1",
                      "--pairs", std::to_string(games / 2), "--concurrency", std::to_string(slots),
                      "--affinity", "--openings", "random", "--out", folder});
        return measure(flags);
    }
};

/// Each round measures every row once, so that a ratio compares figures of the same few seconds.
void measure_speed(const CommandLine& peer) {
    const std::vector<int> cpus = allowed_cpus();
    std::vector<double> floors;
    std::vector<double> plain;
    std::vector<double> on_cpu_clock;
    std::vector<double> sandboxed;
    std::vector<double> two_slots;
    std::vector<double> peers;
    for (int round = 0; round < rounds; ++round) {
        pin_this_thread({cpus.data(), 1});
        floors.push_back(bare_round_trips());
        plain.push_back(Match("jaques", 2000, 1).moves_a_second());
        on_cpu_clock.push_back(Match("jaques", 2000, 1, {"--clock", "cpu"}).moves_a_second());
        sandboxed.push_back(
            Match("jaques", 2000, 1, {"--clock", "cpu", "--sandbox"}).moves_a_second());
        if (!peer.empty()) {
            peers.push_back(std::stod(peer[0]) / measure({peer.begin() + 1, peer.end()}).seconds);
        }
        pin_this_thread(cpus);
        two_slots.push_back(Match("jaques", 4000, 2).moves_a_second());
    }
    fmt::print("The median of {} rounds, and their range, on {}\n", rounds, cpu_name());
    fmt::print("{:24}{:28}{}\n", "", "moves a second", "% of bare round trips");
    const auto show = [&](const char* name, const std::vector<double>& rates) {
        fmt::print("{:24}{:28}{}\n", name, spread(rates, 0), spread(ratios(rates, floors, 100), 0));
    };
    show("bare round trips", floors);
    show("plain", plain);
    show("--clock cpu", on_cpu_clock);
    show("--sandbox --clock cpu", sandboxed);
    if (!peer.empty()) show("the other arena", peers);
    fmt::print("Two slots on two cores, over one: {}\n", spread(ratios(two_slots, plain), 2));
    if (!peer.empty())
        fmt::print("Plain, over the other arena: {}\n", spread(ratios(plain, peers), 1));
}

void measure_scale() {
    fmt::print("  games  match MiB  CPU us a game  export MiB  CPU us a game\n");
    for (const int games : {20'000, 200'000}) {
        const Match match("arcadia-round", games, 1);
        const Cost exported = measure({match.sungka, "export", match.folder, "--format", "jsonl"});
        fmt::print("{:7}  {:9.1f}  {:13.0f}  {:10.1f}  {:13.0f}\n", games, match.cost.mebibytes,
                   1e6 * match.cost.cpu_seconds / games, exported.mebibytes,
                   1e6 * exported.cpu_seconds / games);
    }
}

}  // namespace

int main(int argc, char** argv) {
    const CommandLine arguments(argv + 1, argv + argc);
    if (arguments == CommandLine{"scale"}) {
        measure_scale();
    } else if (!arguments.empty() && arguments[0] == "speed" && arguments.size() != 2) {
        measure_speed({arguments.begin() + 1, arguments.end()});
    } else {
        fmt::print(stderr, "usage: referee_speed speed [MOVES COMMAND...] | referee_speed scale\n");
        return 2;
    }
}
