/// A bot whose best options are known: Whole = 70 and Real = 0.25. There it is greedy, and the
/// further they are from there, the more of its moves are random.
#include <algorithm>
#include <cmath>
#include <string>

#include <sungka/bot.hpp>

using namespace sungka;

namespace {

Move choose(const Position& position, Search& search) {
    const double whole = static_cast<double>(search.options().number("Whole") - 70) / 100;
    const double real = std::stod(search.options().text("Real")) - 0.25;
    const MoveList moves = position.legal_moves();
    if (position.phase() == Phase::open || search.random().fraction() < std::hypot(whole, real)) {
        return search.random().pick(moves);
    }
    return std::ranges::max(moves, {}, [&](Move move) {
        Position next = position;
        next.play(move);
        return next.margin(position.mover()) + (next.mover() == position.mover() ? 3 : 0);
    });
}

}  // namespace

int main() {
    return run_bot({.name = "peaked",
                    .choose = choose,
                    .options = {Option::spin("Whole", 0, 0, 100), Option::string("Real", "0")}});
}
