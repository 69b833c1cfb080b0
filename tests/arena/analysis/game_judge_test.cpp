#include "arena/analysis/game_judge.hpp"

#include <csignal>

#include <sungka/game.hpp>

#include "arena/analysis/judge_settings.hpp"
#include "arena/base/errors.hpp"
#include "arena/model/records.hpp"
#include "tests/support/arena.hpp"

namespace sungka::arena {

TEST_CASE("A program can have one side of a game judged, and can stop the judge") {
    std::signal(SIGPIPE, SIG_IGN);
    const Rules rules = Rules::parse("jaques,holes=3,shells=2");
    GameRecord record{.start = Position(rules)};
    std::vector<int> norths;
    for (Game game(record.start); !game.position().over(); game.play(record.plies.back().move)) {
        record.plies.push_back({game.position().legal_moves()[0], game.position().mover()});
        if (record.plies.back().side == Side::north)
            norths.push_back(static_cast<int>(record.plies.size()));
    }
    // The default judge is looked for beside the running program, so here it is any other bot.
    const JudgeSettings settings{
        {.name = "minimax",
         .program = {.command = {test::built("sungka-minimax")}, .dir = "/"},
         .limits = {.depth = 3}}};
    std::stop_source stop;
    GameJudge judge(settings, rules, stop.get_token());
    std::vector<int> judged;
    for (const MoveVerdict& verdict : judge.judge(record, Side::north))
        judged.push_back(verdict.ply);
    CHECK(judged == norths);
    CHECK(judge.judge(record).size() == record.plies.size());
    stop.request_stop();
    CHECK_THROWS_AS(judge.judge(record), Stopped);
}

}  // namespace sungka::arena
