/// Turns a function from a position to a move into a bot. The one header that a bot needs.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include <sungka/error.hpp>
#include <sungka/position.hpp>
#include <sungka/search.hpp>

namespace sungka {

struct Bot {
    std::string name;

    /// Chooses a move, or the opening choice in phase `open`. Called only if there is a legal move.
    std::function<Move(const Position&, Search&)> choose;

    std::string author = "unknown";

    /// The bot's own options. The SDK adds and handles `Rules` and `Seed`.
    std::vector<Option> options;

    /// Optional: called when an option is set or a button pressed. Throw InputError to refuse it.
    std::function<void(const Option&)> on_option;

    /// Optional: slow set-up. It runs at `isready`, before the clock starts, if the rules or
    /// options have changed.
    std::function<void(const Rules&, const Options&)> prepare;

    /// Optional: called before each new game, to clear what the bot remembers.
    std::function<void()> new_game;
};

/// Runs the bot on standard input and output until `quit`. Returns the exit status for `main`.
int run_bot(const Bot& bot);

}  // namespace sungka
