#include <sungka/position.hpp>

#include "tests/fuzz/fuzz.hpp"

using namespace sungka;

void fuzz(std::string_view text) {
    const Rules rules = Rules::parse(text);
    require_round_trip(rules, [&] { return Rules::parse(rules.full_form()); });
    require_round_trip(rules, [&] { return Rules::parse(rules.short_form()); });
    const Position start(rules);
    require_round_trip(start, [&] { return Position::parse(rules, start.fen()); });
}
