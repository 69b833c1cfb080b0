#include <chrono>

#include <fmt/core.h>
#include <sungka/game.hpp>

#include "arena/base/display.hpp"
#include "arena/base/json_object.hpp"
#include "arena/cli/commands.hpp"
#include "arena/cli/terminal.hpp"
#include "arena/options/common_options.hpp"

namespace sungka::arena {
namespace {

int run_perft(const Arguments& arguments) {
    const Position position = read_position(arguments.flags);
    const auto depth = arguments.flags.number("depth", 0, 1000);
    if (!depth) throw InputError("sungka perft needs --depth");

    const auto start = std::chrono::steady_clock::now();
    const std::uint64_t nodes = perft(position, static_cast<int>(*depth));
    const std::chrono::duration<double> time = std::chrono::steady_clock::now() - start;

    print(arguments.flags.flag("json")
              ? JsonObject().add("nodes", nodes).add("seconds", time.count()).line()
              : fmt::format("{} nodes in {} ({:.1f} million a second)\n", nodes,
                            describe_duration(time),
                            static_cast<double>(nodes) / 1e6 / time.count()));
    return exit_status::done;
}

}  // namespace

Command perft_command() {
    return {"perft",
            "",
            "Count the move sequences of one length, playing every one",
            "Compare it with your own bot's count to test its rules.",
            "sungka perft --rules jaques --depth 7",
            {{"depth", "N", "the number of moves"}, rules_flag, fen_flag, json_flag},
            run_perft};
}

}  // namespace sungka::arena
