/// Bots with no process, on a clock that moves only when the referee waits.
#pragma once

#include <deque>

#include "arena/referee/referee.hpp"

namespace sungka::test {

using namespace sungka::arena;
using namespace std::chrono_literals;

/// What a bot does about one `go`. In `text`, "@" stands for a legal move.
struct Reply {
    Duration after{};
    std::string text = "bestmove @\n";
    bool asleep = false;          ///< it uses no CPU meanwhile
    Duration arena_stall{};       ///< the arena is held up this long in its first wait
    bool waits_for_core = false;  ///< with `asleep`: it would run if it could
};

struct Script {
    std::deque<Reply> replies;  ///< after these it answers at once
    bool answers_isready = true;
    std::vector<std::string> writes;  ///< all that it was sent
    int launches = 0;

    std::vector<std::string> go_lines() const;
};

/// Two scripted bots, "south" and "north", at one table.
class ScriptedTable : private Launcher {
public:
    ScriptedTable();

    GameRecord play(const std::string& rules = "jaques,opening=alternate");

    Script south;
    Script north;
    BotLimits south_limits{.tc = TimeControl::parse("1")};
    BotLimits north_limits{.tc = TimeControl::parse("1")};
    std::optional<Milliseconds> south_idle_allowance;
    Timing timing;
    Instant time;

private:
    std::unique_ptr<Channel> launch(const Program& program) override;
    void check_unchanged(const Program& /*program*/) override {}

    Player south_player_;
    Player north_player_;
};

}  // namespace sungka::test
