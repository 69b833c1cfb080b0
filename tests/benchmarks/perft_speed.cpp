/// Times perft with the fast sower beside the same count with the plain one, in CPU time.
#include <algorithm>
#include <cstdio>
#include <ctime>

#include <sungka/game.hpp>

namespace {

using namespace sungka;

constexpr int depth = 9;
constexpr int repeats = 5;

std::uint64_t plain_perft(const Position& position, int moves_left) {
    if (moves_left == 0) return 1;
    std::uint64_t leaves = 0;
    for (const Move move : position.legal_moves()) {
        Position next = position;
        next.play(move);
        leaves += plain_perft(next, moves_left - 1);
    }
    return leaves;
}

struct Timing {
    std::uint64_t leaves = 0;
    double best_rate = 0;  ///< millions of leaves a second

    void run(std::uint64_t (*count)(const Position&, int), const Position& position) {
        const std::clock_t start = std::clock();
        leaves = count(position, position.rules().holes > 7 ? depth - 1 : depth);
        const double seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
        best_rate = std::max(best_rate, leaves / seconds / 1e6);
    }
};

}  // namespace

int main() {
    std::printf("%-30s %10s %8s %8s %6s\n", "millions of leaves a second", "leaves", "plain",
                "fast", "ratio");
    for (const char* rules : {"traditional,opening=alternate", "arcadia-round",
                              "jaques,opening=alternate", "jaques-nine,opening=alternate"}) {
        const Position start(Rules::parse(rules));
        Timing plain;
        Timing fast;
        for (int repeat = 0; repeat < repeats; ++repeat) {
            plain.run(plain_perft, start);
            fast.run(perft, start);
        }
        if (plain.leaves != fast.leaves) {
            std::fprintf(stderr, "error: the two sowers disagree under %s\n", rules);
            return 1;
        }
        std::printf("%-30s %10.0f %8.1f %8.1f %6.2f\n", rules, static_cast<double>(fast.leaves),
                    plain.best_rate, fast.best_rate, fast.best_rate / plain.best_rate);
    }
}
