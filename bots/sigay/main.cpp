/// Runs Sigay as a bot, or runs one of its commands if there are arguments.
#include <cstdio>
#include <functional>

#include <sungka/bot.hpp>

#include "bots/sigay/commands.hpp"
#include "bots/sigay/player.hpp"

int main(int argc, char** argv) {
    using sungka::sigay::Player;
    if (argc <= 1) {
        Player player;
        return sungka::run_bot({.name = "sigay " SUNGKA_VERSION,
                                .choose = std::bind_front(&Player::choose, &player),
                                .author = "Sungka Arena",
                                .options = Player::options(),
                                .prepare = std::bind_front(&Player::prepare, &player),
                                .new_game = [&] { player.new_game(); }});
    }
    try {
        sungka::sigay::run_command({argv + 1, argv + argc});
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "error: %s\n", error.what());
        return dynamic_cast<const sungka::InputError*>(&error) != nullptr ? 2 : 4;
    }
}
