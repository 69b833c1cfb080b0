#include "arena/report/jsonl.hpp"

#include <sungka/game.hpp>

#include "arena/base/json_object.hpp"

namespace sungka::arena {
namespace {

void add_moves(JsonObject& json, const GameRecord& record) {
    std::vector<Move> moves;
    std::vector<JsonObject> plies;
    Game game(record.start);
    for (const Ply& ply : record.plies) {
        moves.push_back(ply.move);
        plies.emplace_back()
            .add("fen", game.position().fen())
            .add("move", ply.move)
            .add("ms", std::chrono::duration<double, std::milli>(ply.time).count())
            .add("score", ply.score)
            .add("depth", ply.depth)
            .add("nodes", ply.nodes);
        game.play(ply.move);
    }
    json.add("moves", moves).add("plies", plies);
}

std::vector<JsonObject> forfeits_of(const GameRecord& game) {
    std::vector<JsonObject> forfeits;
    for (const Side side : {Side::south, Side::north}) {
        const auto& forfeit = game.forfeits[index_of(side)];
        if (!forfeit) continue;
        forfeits.emplace_back()
            .add("side", name_of(side))
            .add("cause", name_of(forfeit->cause))
            .add("detail", forfeit->detail)
            .add("text", forfeit->text)
            .add("stderr", forfeit->error_output);
    }
    return forfeits;
}

}  // namespace

JsonObject game_json(const PairRecord& pair, int leg, std::string_view south,
                     std::string_view north) {
    const GameRecord& game = pair.games[leg];
    JsonObject json;
    json.add("id", pair.game_id(leg))
        .add("pair", pair.label.number)
        .add("rules", game.start.rules().full_form())
        .add("south", south)
        .add("north", north)
        .add("start", game.start.fen())
        .add("final", game.final.fen())
        .add("margin", game.margin)
        .add("winner", game.winner())
        .add("termination", name_of(game.termination()))
        .add("forfeits", forfeits_of(game));
    if (!game.worker.empty()) json.add("worker", game.worker);
    add_moves(json, game);
    return json;
}

std::string jsonl_of(const Plan& plan, const PairRecord& pair) {
    std::string lines;
    for (const int leg : {0, 1}) {
        const auto [south, north] = pair.games[leg].entrants;
        lines += game_json(pair, leg, plan.entrants[south].name, plan.entrants[north].name).line();
    }
    return lines;
}

}  // namespace sungka::arena
