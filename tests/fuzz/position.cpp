/// The text is "RULES;POSITION". Any position that is accepted must also play to a valid end.
#include <sungka/game.hpp>

#include "tests/fuzz/fuzz.hpp"

using namespace sungka;

void fuzz(std::string_view text) {
    const std::size_t divide = text.find(';');
    const Rules rules = Rules::parse(text.substr(0, divide));
    Game game(Position::parse(rules, text.substr(divide + 1)));
    for (int move = 0; move < 100; ++move) {
        const Position& position = game.position();
        require_round_trip(position, [&] { return Position::parse(rules, position.fen()); });
        const MoveList moves = position.legal_moves();
        require(moves.empty() == position.over());
        if (position.over()) return;
        game.play(moves[move % moves.size()]);
    }
}
