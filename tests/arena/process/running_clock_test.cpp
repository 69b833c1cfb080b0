#include "arena/process/running_clock.hpp"

#include <ctime>

#include "tests/support/catch.hpp"

using namespace std::chrono_literals;

TEST_CASE("the arena's own work is no suspension, however long a bot keeps it busy") {
    sungka::arena::RunningClock clock;
    const auto start = clock.now();
    for (const std::clock_t began = std::clock(); std::clock() - began < CLOCKS_PER_SEC / 5;) {
    }
    CHECK(clock.now() - start > 150ms);
}
