/// Plays any legal move.
#include <sungka/bot.hpp>

int main() {
    const auto choose = [](const sungka::Position& position, sungka::Search& search) {
        return search.random().pick(position.legal_moves());
    };
    return sungka::run_bot(
        {.name = "random " SUNGKA_VERSION, .choose = choose, .author = "Sungka Arena"});
}
