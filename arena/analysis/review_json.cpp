#include "arena/analysis/review_json.hpp"

namespace sungka::arena {
namespace {

JsonObject totals_json(const LossTotals& totals) {
    return JsonObject()
        .add("moves", totals.moves)
        .add("exact_moves", totals.exact)
        .add("mean_loss", totals.mean());
}

JsonObject lost_game_json(const LostGame& lost, const AskCommand& command) {
    const bool has_move = lost.ply > 0;
    return JsonObject()
        .add("game", lost.game)
        .add("cause", name_of(lost.cause))
        .add("ply", has_move ? std::optional(lost.ply) : std::nullopt)
        .add("fen", lost.position.fen())
        .add("command",
             has_move ? std::optional(command(lost.game, lost.ply, lost.position)) : std::nullopt);
}

}  // namespace

JsonObject move_json(const JudgedMove& move, std::string_view bot, const AskCommand& command) {
    const MoveVerdict& verdict = move.verdict;
    return JsonObject()
        .add("game", move.game)
        .add("ply", verdict.ply)
        .add("bot", bot)
        .add("fen", move.position.fen())
        .add("move", verdict.move)
        .add("best", verdict.best.front())
        .add("best_moves", verdict.best)
        .add("loss", verdict.loss)
        .add("exact", verdict.exact)
        .add("value", verdict.value)
        .add("depth", verdict.depth > 0 ? std::optional(verdict.depth) : std::nullopt)
        .add("phase", name_of(phase_of(move.position)))
        .add("score", move.score)
        .add("command", command(move.game, verdict.ply, move.position));
}

JsonObject review_json(const NamedReview& bot, const AskCommand& command) {
    const BotReview& review = *bot.review;
    JsonObject phases;
    for (std::size_t phase = 0; phase < review.phases.size(); ++phase)
        phases.add(names_of(GamePhase{})[phase], totals_json(review.phases[phase]));
    const auto list = [&](const TopMoves& top) {
        std::vector<JsonObject> moves;
        for (const JudgedMove& move : top.moves())
            moves.push_back(move_json(move, bot.name, command));
        return moves;
    };
    std::vector<JsonObject> lost;
    lost.reserve(review.lost.size());
    for (const LostGame& game : review.lost) lost.push_back(lost_game_json(game, command));
    return JsonObject()
        .add("name", bot.name)
        .add("games", review.games)
        .merge(totals_json(review.totals))
        .add("error95", review.error95())
        .add("phases", phases)
        .add("worst", list(review.worst))
        .add("misjudged", list(review.misjudged))
        .add("lost", lost);
}

}  // namespace sungka::arena
