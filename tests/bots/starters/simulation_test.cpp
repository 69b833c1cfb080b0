#include <algorithm>
#include <set>
#include <sstream>

#include <sungka/position.hpp>

#include "tests/bots/starters/starter.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/random_rules.hpp"

using namespace sungka;
using namespace sungka::test;

namespace {

struct Step {
    std::string question;
    std::string answer;
};

std::string as_drivers_print(const Position& position) {
    std::string text;
    for (const Side side : {Side::south, Side::north}) {
        for (int hole = 1; hole <= position.rules().holes; ++hole) {
            text += std::to_string(position.burnt(side, hole) ? -1 : position.hole(side, hole));
            text += ' ';
        }
        text += std::to_string(position.store(side)) + ' ';
    }
    if (position.over()) return text + "over";
    text += std::to_string(index_of(position.mover()));
    return text + (position.phase() == Phase::solo ? " solo" : " play");
}

/// Random games under random rules. A starter sees each round as the last.
std::vector<Step> engine_steps() {
    constexpr int moves_a_game = 120;
    Random random(7);
    std::vector<Step> steps;
    while (steps.size() < 10'000) {
        Position position(random_rules(random));
        for (int count = 0; count < moves_a_game && !position.over(); ++count) {
            const bool open = position.phase() == Phase::open;
            if (open && random.below(2) == 0)
                position = position.shown_to(opponent(position.mover()));
            const Move move = random.pick(position.legal_moves());
            const Move reply =
                open ? random.pick(position.shown_to(opponent(position.mover())).legal_moves()) : 0;
            const std::string question = position.rules().full_form() + '|' + position.fen() + '|' +
                                         std::to_string(move) + '|' + std::to_string(reply);
            Position last_round = position.as_last_round();
            for (Position* played : {&position, &last_round}) {
                open ? played->race(move, reply) : played->play(move);
            }
            steps.push_back({question, as_drivers_print(last_round)});
        }
    }
    return steps;
}

std::string driver_output(const std::string& language, const std::string& input) {
    const std::string drivers = source_path("tests/bots/starters/drivers/");
    const Starter starter("python");
    if (language == "cpp") return starter.execute({build_path("tests/cpp_starter_driver")}, input);
    if (language == "javascript") return starter.execute({"node", drivers + "driver.mjs"}, input);
    if (language == "python") {
        return starter.execute({"env", "PYTHONPATH=.", python(), drivers + "driver.py"}, input);
    }
    const Starter java("java");
    java.compile_java({drivers + "Driver.java"});
    return java.execute({"java", "-cp", "classes", "Driver"}, input);
}

}  // namespace

TEST_CASE("each starter's simulation equals the engine's") {
    const std::vector<Step> steps = engine_steps();
    std::string input;
    for (const Step& step : steps) input += step.question + '\n';
    for (const char* occasion : {"s open 1", "n open 1", "s open 2", "n open 2", " solo ", "|x,"}) {
        CAPTURE(occasion);
        REQUIRE(input.find(occasion) != std::string::npos);
    }

    for (const std::string language : {"cpp", "python", "java", "javascript"}) {
        std::istringstream output(driver_output(language, input));
        for (const Step& step : steps) {
            std::string answer;
            std::getline(output, answer);
            if (answer == step.answer) continue;
            CAPTURE(language, step.question);
            REQUIRE(answer == step.answer);
        }
    }
}

TEST_CASE("the Python rules serve as an environment, from the start of each preset to the end") {
    const Starter starter("python");
    CHECK(starter.execute({python(), "-m", "doctest", "sungka.py"}).empty());

    const std::string script = R"(
import sungka
for name in sungka.PRESETS:
    position = sungka.Position.start(sungka.Rules.parse(name))
    print(name + "|" + position.fen())
    if position.phase == "open":
        position = position.race(2, 5)
    while not position.over():
        position = position.play(position.legal_moves()[0])
    print(position.fen(), position.margin(sungka.SOUTH))
)";
    std::istringstream output(starter.execute({python(), "-c", script}));
    std::set<std::string> presets;
    for (std::string name, start, end;
         getline(output, name, '|') && getline(output, start) && getline(output, end);) {
        presets.insert(name);
        Position position(Rules::parse(name));
        CHECK(position.fen() == start + " 1 0");
        if (position.phase() == Phase::open) position.race(2, 5);
        while (!position.over()) position.play(position.legal_moves()[0]);
        const std::string fen = position.fen();
        CHECK(end == fen.substr(0, fen.size() - 3) + std::to_string(position.margin()));
    }
    CHECK(presets.size() == 6);
}

TEST_CASE("the Python rules refuse what they cannot play") {
    const Starter starter("python");
    for (const std::string call :
         {"Rules.parse('arcadia')", "Rules(relay='all')", "Position.start().play(1)",
          "Position.start().race(0, 1)", "Position.start().race(1, 8)",
          "Position.start().race(1, 1).race(1, 1)", "Position.parse(Rules(), '1,1/0/1,1/0 s')",
          "Position.parse(Rules(3, 1), '0,2,1/0/1,1,1/0 s').play(1)"}) {
        CAPTURE(call);
        const Command command{python(), "-c", "from sungka import *; " + call};
        CHECK_THAT(Running(command, starter.path()).wait().errors, contains("\nValueError: "));
    }
}
