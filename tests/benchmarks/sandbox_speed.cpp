/// What the sandbox adds to a move and to a start. See docs/sandbox.md.
/// Plain and sandboxed games take turns on one core, and medians keep a busy machine out of it.
#include <algorithm>

#include <fmt/core.h>

#include "arena/base/digest.hpp"
#include "arena/base/files.hpp"
#include "arena/base/log.hpp"
#include "arena/base/machine.hpp"
#include "arena/process/sandbox_trials.hpp"
#include "arena/referee/referee.hpp"

using namespace sungka;
using namespace sungka::arena;

namespace {

using Clock = std::chrono::steady_clock;

constexpr int games = 2000;
constexpr int starts = 100;

double microseconds_since(Clock::time_point start) {
    return std::chrono::duration<double, std::micro>(Clock::now() - start).count();
}

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

Entrant instant_bot() {
    const std::string path = absolute_path("../bin/sungka-random", program_folder());
    return {.name = "random",
            .program = {{path}, "/", {{path, sha256_of_path(path)}}},
            .limits = {.move_time = Milliseconds(10'000)}};
}

class Board {
public:
    explicit Board(Launcher& launcher) : south_(launcher, {}, {}), north_(launcher, {}, {}) {}

    double time_a_move(int seed, ClockKind clock) {
        const auto start = Clock::now();
        const GameRecord game = referee_game(Position(Rules{}), {.clock = clock},
                                             {south_, bot_, seed}, {north_, bot_, seed + games});
        if (game.termination() != Termination::normal) throw std::runtime_error("a bot forfeited");
        return microseconds_since(start) / static_cast<double>(game.plies.size());
    }

    double time_a_start() {
        const auto start = Clock::now();
        if (south_.prepare(bot_, Rules{}, Timing{}.ready_timeout)) {
            throw std::runtime_error("a bot did not start");
        }
        south_.quit();
        return microseconds_since(start);
    }

private:
    Entrant bot_ = instant_bot();
    Player south_;
    Player north_;
};

void compare(std::string_view what, int rounds, std::array<Board*, 2> boards,
             const std::function<double(Board&, int)>& measure) {
    std::array<std::vector<double>, 2> times;
    for (int round = 1; round <= rounds; ++round) {
        for (const int which : {0, 1}) times[which].push_back(measure(*boards[which], round));
    }
    const double plain = median(times[0]);
    const double boxed = median(times[1]);
    fmt::print("{:<22}{:9.1f}{:11.1f}{:9.1f}\n", what, plain, boxed, boxed - plain);
}

}  // namespace

int main() {
    log::start();
    LocalLauncher local;
    SandboxLauncher sandbox({}, {});
    require_protections(sandbox);
    pin_this_thread(std::vector{allowed_cpus().back()});
    Board plain(local);
    Board boxed(sandbox);

    fmt::print("Microseconds, as medians, on {}\n{:22}    plain  sandboxed    added\n", cpu_name(),
               "");
    compare("a start and a quit", starts, {&plain, &boxed},
            [](Board& board, int /*round*/) { return board.time_a_start(); });
    for (const ClockKind clock : {ClockKind::wall, ClockKind::cpu}) {
        compare(fmt::format("a move, --clock {}", name_of(clock)), games, {&plain, &boxed},
                [&](Board& board, int round) { return board.time_a_move(round, clock); });
    }
}
