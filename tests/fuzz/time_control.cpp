#include "arena/model/game_clock.hpp"
#include "tests/fuzz/fuzz.hpp"

using namespace sungka;
using namespace sungka::arena;

void fuzz(std::string_view text) {
    const TimeControl control = TimeControl::parse(text);
    require_round_trip(control, [&] { return TimeControl::parse(control.text()); });
    GameClock clock({.tc = control}, Timing{});
    for (int move = 0; move < 50; ++move) {
        require(clock.go_limits(Side::south, clock).time[0] >= Milliseconds(1));
        clock.charge(clock.allowance().wall * (move % 3) / 2);
    }
}
