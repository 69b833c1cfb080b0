/// Prints how far the estimated errors of a large field are from the exact ones.
/// Usage: rating_accuracy [PLAYERS]    (default 2000; the exact errors take its cube in time)
#include <cstdio>
#include <string>

#include "tests/arena/stats/large_fields.hpp"

using namespace sungka;
using namespace sungka::test;

int main(int count, char** words) {
    const int players = count > 1 ? std::stoi(words[1]) : 2000;
    std::puts(
        "| Field | Games a bot | Ratings, worst | Errors, typical | Errors, worst | LOS, worst |");
    std::puts("|---|--:|--:|--:|--:|--:|");
    for (const auto& [shape, name] : shapes) {
        for (const int games_each : {100, 10}) {
            const LargeField field(shape, players, players * games_each / 2, true);
            const Deviation off(
                rate(players, field.meetings(), {.fit_first_mover = true, .most_dense = 0}),
                rate(players, field.meetings(), {.fit_first_mover = true, .most_dense = players}));
            std::printf("| %s | %d | %.6f Elo | %.1f%% | %.1f%% | %.1f points |\n",
                        std::string(name).c_str(), games_each, off.elo, 100 * off.typical_error,
                        100 * off.worst_error, 100 * off.worst_los);
            std::fflush(stdout);
        }
    }
}
