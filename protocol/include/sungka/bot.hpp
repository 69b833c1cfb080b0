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

    /// Called only where there is a legal move. In phase `open` it gives the opening choice.
    std::function<Move(const Position&, Search&)> choose;

    std::string author = "unknown";

    /// The bot's own options. `Rules` and `Seed` are added and handled for it.
    std::vector<Option> options;

    /// Optional: an option was set or a button pressed. Throw InputError to refuse the value.
    std::function<void(const Option&)> on_option;

    /// Optional: slow set-up. It runs off the clock at `isready`, after rules or options changed.
    std::function<void(const Rules&, const Options&)> prepare;

    /// Optional: forget the last game.
    std::function<void()> new_game;
};

/// Speaks the protocol on standard input and output until `quit`. Returns the status for `main`.
int run_bot(const Bot& bot);

}  // namespace sungka
