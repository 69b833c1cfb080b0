/// What the sandbox adds to a move, and to starting a bot. See docs/reference/performance.md.
/// Plain and sandboxed games take turns on one core. On a busy machine, go by the CPU time.
#include <algorithm>
#include <csignal>
#include <ctime>
#include <thread>

#include <fmt/core.h>

#include "arena/base/digest.hpp"
#include "arena/base/files.hpp"
#include "arena/base/machine.hpp"
#include "arena/referee/referee.hpp"
#include "arena/sandbox/protection_checks.hpp"

using namespace sungka;
using namespace sungka::arena;

namespace {

using Microseconds = std::chrono::duration<double, std::micro>;

constexpr int games = 101;

struct Cost {
    double wall = 0;
    double cpu = 0;  ///< the referee's and the bots'
};

double median(std::vector<Cost> costs, double Cost::*figure) {
    std::ranges::sort(costs, {}, figure);
    return costs[costs.size() / 2].*figure;
}

Entrant instant_bot() {
    const std::string path = absolute_path("../bin/sungka-random", program_folder());
    return {.name = "random",
            .program = {{path}, "/", {{path, sha256_of_path(path)}}},
            .limits = {.move_time = Milliseconds(10'000)}};
}

/// Two bots that are started once, and whose CPU time it can read.
class Board : private Launcher {
public:
    explicit Board(Launcher& launcher)
        : launcher_(launcher), south_(*this, {}, {}), north_(*this, {}, {}) {}

    Cost cost_of_a_move(int seed, ClockKind clock) {
        const Cost before = spent();
        const GameRecord game = referee_game(Position(Rules{}), {.clock = clock},
                                             {south_, bot_, seed}, {north_, bot_, seed + games});
        const Cost after = spent();
        if (game.termination() != Termination::normal) throw std::runtime_error("a bot forfeited");
        const auto moves = static_cast<double>(game.plies.size());
        return {(after.wall - before.wall) / moves, (after.cpu - before.cpu) / moves};
    }

private:
    std::unique_ptr<Channel> launch(const Program& program) override {
        auto channel = launcher_.launch(program);
        channels_.push_back(channel.get());
        return channel;
    }

    void check_unchanged(const Program& program) override { launcher_.check_unchanged(program); }

    Cost spent() const {
        Microseconds cpu(1e6 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC);
        for (Channel* channel : channels_) cpu += channel->cpu_time();
        return {Microseconds(std::chrono::steady_clock::now().time_since_epoch()).count(),
                cpu.count()};
    }

    Launcher& launcher_;
    std::vector<Channel*> channels_;
    Entrant bot_ = instant_bot();
    Player south_;
    Player north_;
};

void compare(Board& plain, Board& boxed, ClockKind clock) {
    std::array<std::vector<Cost>, 2> costs;
    for (int game = 1; game <= games; ++game) {
        costs[0].push_back(plain.cost_of_a_move(game, clock));
        costs[1].push_back(boxed.cost_of_a_move(game, clock));
    }
    for (const auto figure : {&Cost::cpu, &Cost::wall}) {
        const double without = median(costs[0], figure);
        const double with = median(costs[1], figure);
        fmt::print("--clock {:<6}{:<10}{:9.1f}{:11.1f}{:9.1f}\n", name_of(clock),
                   figure == &Cost::cpu ? "CPU time" : "elapsed", without, with, with - without);
    }
    std::fflush(stdout);
}

/// Milliseconds to start a bot, shake hands, and see it exit and its sandbox removed.
double cost_of_a_start(Launcher& launcher, const Entrant& bot) {
    // A contest's starts are a game apart, and the kernel is slower after such a pause.
    std::this_thread::sleep_for(Milliseconds(50));
    const auto start = std::chrono::steady_clock::now();
    Player player(launcher, {}, {});
    if (player.prepare(bot, Rules{}, Milliseconds(10'000)))
        throw std::runtime_error("a bot failed");
    player.quit();
    return Microseconds(std::chrono::steady_clock::now() - start).count() / 1000;
}

/// The bot behind bubblewrap alone, with the sandbox's namespaces and mounts.
Entrant behind_bubblewrap(Entrant bot, const SandboxView& view) {
    std::vector<std::string> words = view.isolation({bot.program, 512}, false).arguments;
    words.insert(words.begin(), view.find_bubblewrap());
    words.push_back(bot.program.command[0]);
    bot.program.command = words;
    return bot;
}

void compare_starts(Launcher& plain, SandboxLauncher& boxed) {
    const Entrant bot = instant_bot();
    const Entrant wrapped = behind_bubblewrap(bot, boxed.view());
    std::array<std::vector<Cost>, 3> costs;
    for (int game = 1; game <= games; ++game) {
        costs[0].push_back({cost_of_a_start(plain, bot)});
        costs[1].push_back({cost_of_a_start(plain, wrapped)});
        costs[2].push_back({cost_of_a_start(boxed, bot)});
    }
    fmt::print(
        "A start and exit takes {:.1f} ms plain, {:.1f} ms behind bubblewrap alone, and {:.1f} ms "
        "sandboxed\n",
        median(costs[0], &Cost::wall), median(costs[1], &Cost::wall),
        median(costs[2], &Cost::wall));
}

}  // namespace

int main() {
    std::signal(SIGPIPE, SIG_IGN);
    LocalLauncher local;
    SandboxLauncher sandbox({}, {});
    require_protections(sandbox);
    pin_this_thread(std::vector{allowed_cpus().back()});
    Board plain(local);
    Board boxed(sandbox);

    fmt::print("Microseconds for a move, as the median of {} games, on {}\n", games, cpu_name());
    fmt::print("{:24}    plain  sandboxed    added\n", "");
    for (const ClockKind clock : {ClockKind::wall, ClockKind::cpu}) compare(plain, boxed, clock);
    compare_starts(local, sandbox);
}
