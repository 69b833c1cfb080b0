/// Reads "RULES|FEN|MOVE|REPLY" lines, and prints the cells, mover and phase that the starter gets.
#include <iostream>

#include "bots/starters/cpp/sungka.hpp"

int main() {
    constexpr const char* phases[] = {"open", "play", "solo", "over"};
    std::string text, fen, move, reply;
    while (getline(std::cin, text, '|') && getline(std::cin, fen, '|') &&
           getline(std::cin, move, '|') && getline(std::cin, reply)) {
        const Rules rules(text);
        const Position before(rules, fen);
        const Position after = before.phase == Phase::open
                                   ? before.race(std::stoi(move), std::stoi(reply))
                                   : before.play(std::stoi(move));
        for (int cell = 0; cell < 2 * after.holes + 2; ++cell)
            std::cout << after.cells[cell] << ' ';
        if (after.phase != Phase::over) std::cout << after.mover << ' ';
        std::cout << phases[static_cast<int>(after.phase)] << '\n';
    }
}
