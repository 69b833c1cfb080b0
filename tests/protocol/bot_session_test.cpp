#include "protocol/bot_session.hpp"

#include "tests/support/catch.hpp"

using namespace sungka;
using namespace std::chrono_literals;

namespace {

/// Gives scripted lines. Its clock gains a millisecond each time it is read.
class ScriptedConsole : public Console {
public:
    explicit ScriptedConsole(std::vector<std::string> script) : script_(std::move(script)) {}

    std::optional<std::string_view> read_line(bool /*wait*/) override {
        if (next_ < script_.size()) return script_[next_++];
        ended_ = true;
        return std::nullopt;
    }
    bool input_ended() const override { return ended_; }
    void write(std::string_view text) override { output += text; }
    std::chrono::steady_clock::time_point now() override { return time_ += 1ms; }

    std::string output;

private:
    std::vector<std::string> script_;
    std::size_t next_ = 0;
    bool ended_ = false;
    std::chrono::steady_clock::time_point time_;
};

Move first_move(const Position& position, Search& /*search*/) {
    return position.legal_moves()[0];
}

Move search_until_stopped(const Position& position, Search& search) {
    while (!search.visit()) {
    }
    search.report({.time = 0ms});
    return position.legal_moves()[0];
}

std::string talk(std::vector<std::string> script, const Bot& bot = {"test", first_move}) {
    ScriptedConsole console(std::move(script));
    BotSession(bot, console).run();
    return console.output;
}

}  // namespace

TEST_CASE("a bot introduces itself and plays") {
    CHECK(talk({"ugi", "what?", "isready now", "position startpos moves 1 1", "go depth 1", "quit",
                "isready"}) ==
          "id name test\nid author unknown\n"
          "option name Rules type string default jaques\n"
          "option name Seed type spin default 0 min 0 max 2147483647\n"
          "ugiok\nreadyok\nbestmove 2\n");
}

TEST_CASE("a bad position or option is reported and the bot lives on") {
    CHECK(talk({"position startpos", "position fen 7/7 s", "go", "query gameover", "query result"})
              .ends_with("\nbestmove none\nresponse true\nresponse none\n"));
    for (const char* line : {"setoption name Rules value chess", "setoption name Seed value -1",
                             "setoption name Hash value 1", "position startpos moves 9"}) {
        const std::string output = talk({line, "isready"});
        CHECK(output.starts_with("info string error: "));
        CHECK(output.ends_with("\nreadyok\n"));
    }
}

TEST_CASE("queries follow the game") {
    CHECK(talk({"position startpos", "query p1turn", "position startpos moves 3", "query p1turn",
                "query gameover", "query result"}) ==
          "response true\nresponse false\nresponse false\nresponse none\n");
    CHECK(talk({"setoption name rules value holes=3,shells=2",
                "position fen 0,0,1/8/0,0,0/3 s moves 3", "query gameover", "query result",
                "go"}) == "response true\nresponse p1win\nbestmove none\n");
}

TEST_CASE("query after gives the position that follows, and keeps the last one given") {
    const std::string small = "setoption name Rules value holes=3,shells=2,rounds=2";
    CHECK(talk({small, "position fen 1,2,0/4/1,0,0/4 s", "query after 2 later", "query after 1"}) ==
          "response 1,0,1/5/1,0,0/4 s play 1 0\nresponse 0,0,1/5/2,0,0/4 n play 1 0\n");
    CHECK(talk({small, "position fen 0,0,1/6/0,0,0/5 s", "query after 3"}) ==
          "response 2,2,2/1/0,2,2/1 n open 2 0\n");
    // The mover's choice comes first.
    CHECK(talk({small, "position fen 2,2,2/0/2,2,2/0 n open", "query after 2 3"}) ==
          "response 2,2,0/1/3,0,3/1 n play 1 0\n");
}

TEST_CASE("a query after that cannot be answered gets the cause") {
    const auto [position, query, cause] = GENERATE(table<std::string, std::string, std::string>({
        {"", "query after 1", "needs a valid position"},
        {"position startpos", "query after 1", "needs both choices"},
        {"position startpos", "query after 1 x", "a move"},
        {"position startpos moves 1 1", "query after", "needs a move"},
        {"position startpos moves 1 1", "query after 1", "not a legal move"},
    }));
    CHECK_THAT(talk({position, query, "isready"}), contains("info string error: ") &&
                                                       contains(cause) && contains("readyok") &&
                                                       !contains("response"));
}

TEST_CASE("words after a whole position are ignored") {
    CHECK(talk({"position fen 0,7,7,7,7,7,7/7/7,7,7,7,7,7,7/0 s play 1 0 later", "go"}) ==
          "bestmove 2\n");
}

TEST_CASE("a search hears isready and stop, and other commands wait their turn") {
    const std::string output =
        talk({"position startpos", "go movetime 99999999", "query p1turn", "isready", "stop"},
             {"test", search_until_stopped});
    CHECK(output == "readyok\ninfo nodes 1 time 0\nbestmove 1\nresponse true\n");
}

TEST_CASE("go infinite answers only after stop") {
    CHECK(talk({"position startpos", "go infinite", "isready", "stop", "isready"}) ==
          "readyok\nbestmove 1\nreadyok\n");
}

TEST_CASE("a node limit is exact") {
    CHECK(talk({"position startpos", "go nodes 1300"}, {"test", search_until_stopped}) ==
          "info nodes 1300 time 0\nbestmove 1\n");
}

TEST_CASE("the end of input ends any search") {
    for (const char* go : {"go infinite", "go depth 200"}) {
        CHECK(talk({"position startpos", go}, {"test", search_until_stopped})
                  .ends_with("bestmove 1\n"));
    }
}

TEST_CASE("a seed fixes the randomness and 0 frees it") {
    const Bot bot{"test", [](const Position&, Search& search) {
                      return search.random().below(1'000'000'000);
                  }};
    const auto draw = [&](const std::string& seed) {
        return talk({"setoption name Seed value " + seed, "uginewgame", "position startpos", "go"},
                    bot);
    };
    CHECK(draw("5") == draw("5"));
    CHECK(draw("5") != draw("6"));
    CHECK(draw("0") != draw("0"));
}

TEST_CASE("set-up runs once for each change of options") {
    std::vector<std::int64_t> sizes;
    Bot bot{.name = "test", .choose = first_move, .options = {Option::spin("Hash", 1, 1, 64)}};
    bot.prepare = [&](const Rules&, const Options& options) {
        sizes.push_back(options.number("Hash"));
    };
    talk({"isready", "setoption name Seed value 1", "isready", "setoption name Hash value 8",
          "isready", "isready"},
         bot);
    CHECK(sizes == std::vector<std::int64_t>{1, 8});
}

TEST_CASE("a time budget leaves time on the clock") {
    for (const auto clock : {1ms, 20ms, 1000ms, 3'600'000ms}) {
        for (const auto increment : {0ms, 5000ms}) {
            const Limits limits{
                .time = {clock, 1ms}, .increment = {increment, 0ms}, .moves_to_go = 1};
            const TimeBudget budget = budget_for(Position(), limits).value();
            CHECK(budget.aim > 0ms);
            CHECK(budget.aim <= budget.most);
            CHECK(budget.most < clock);
        }
    }
    CHECK(budget_for(Position(), {.move_time = 100ms})->most == 90ms);
    CHECK_FALSE(budget_for(Position(), {.depth = 3}));
}
