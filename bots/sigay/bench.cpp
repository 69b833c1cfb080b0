#include "bots/sigay/bench.hpp"

#include <sungka/game.hpp>

#include "bots/sigay/think.hpp"

namespace sungka::sigay {

BenchResult bench(int depth) {
    constexpr int positions_per_preset = 6;
    constexpr int moves_between_positions = 3;

    BenchResult result;
    HashTable table(16 << 20);
    Random random(1);
    for (const char* preset :
         {"jaques", "jaques-capture", "jaques-nine", "arcadia-round", "traditional"}) {
        const Rules rules = Rules::parse(preset);
        const Knowledge knowledge{find_endgames(rules, {}), find_network(rules, {})};
        table.clear();
        Game game{Position(rules)};
        for (int count = 0; count < positions_per_preset; ++count) {
            for (int moves = 0; moves < moves_between_positions; ++moves) {
                game.play(random.pick(game.position().legal_moves()));
            }
            SearchHost host;
            Search search(game.position(), {.depth = depth}, host);
            think(game.position(), search, knowledge, table, 1);
            result.nodes += search.nodes();
            result.seconds += std::chrono::duration<double>(search.elapsed()).count();
        }
    }
    return result;
}

}  // namespace sungka::sigay
