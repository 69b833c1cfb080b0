#include "tests/support/arena.hpp"

using namespace sungka::test;

namespace {

/// Runs Sigay's commands with a temporary cache folder.
class Sigay : public Arena {
public:
    Finished sigay(const Command& arguments, const std::string& input = "") const {
        return Running(Command{"env", "XDG_CACHE_HOME=" + path("cache"), built("sungka-sigay")} +
                           arguments,
                       path(), input)
            .wait();
    }
};

}  // namespace

TEST_CASE_METHOD(Sigay, "solve prints the margin, the moves and the strategy") {
    const json opening =
        parse_json(sigay({"solve", "--rules", "holes=3,shells=5", "--json"}).output);
    CHECK(opening["margin"].get<double>() == Approx(2.0 / 3));
    CHECK(opening["moves"] == json{1, 2});
    CHECK(opening["strategy"][1].get<double>() == Approx(2.0 / 3));

    const Finished ending =
        sigay({"solve", "--rules", "holes=3,shells=2", "--fen", "0,1,1/6/0,0,1/3 s"});
    CHECK_THAT(ending.output, contains("margin 4\nmoves 3\n"));
}

TEST_CASE_METHOD(Sigay, "a table is built in the cache folder, used, and refused once damaged") {
    const Command rules = {"--rules", "holes=3,shells=2"};
    const Finished building = sigay(Command{"tables"} + rules);
    CHECK_THAT(building.errors, contains("12 of 12 shells"));
    const std::string file = "cache/sungka/holes=3,relay=own,capture=none,ending=solo.endgames";
    REQUIRE(building.output == path(file) + '\n');
    CHECK(sigay(Command{"solve"} + rules).status == 0);

    write(file, read_text(path(file)) + 'x');
    const Finished solving = sigay(Command{"solve"} + rules);
    CHECK(solving.status == 2);
    CHECK_THAT(solving.errors, contains("damaged"));
    const Finished playing =
        sigay({}, "setoption name Rules value holes=3,shells=2\nposition startpos\ngo depth 2\n");
    CHECK_THAT(playing.output,
               contains("info string error: cannot use") && contains("\nbestmove "));
}

TEST_CASE_METHOD(Sigay, "bad usage is refused in one line") {
    const auto [arguments, cause] = GENERATE(table<Command, std::string>({
        {{"slove"}, "solve"},
        {{"solve", "--rule", "jaques"}, "--rule"},
        {{"solve", "jaques"}, "unexpected argument"},
        {{"solve", "--hash", "0"}, "--hash"},
        {{"solve", "--rules", "arcadia"}, "last round"},
        {{"tables", "--shells", "60"}, "--shells"},
        {{"train"}, "--out"},
        {{"train", "--out", "."}, "cannot write"},
    }));
    const Finished refusal = sigay(arguments);
    CHECK(refusal.status == 2);
    CHECK(refusal.output.empty());
    CHECK_THAT(refusal.errors, contains("error: ") && contains(cause));
}

TEST_CASE_METHOD(Sigay, "Sigay beats minimax with a tenth of its nodes") {
    const json results =
        json_of({"match", "sigay", "nodes=300", "option.Tables=none", "minimax", "nodes=3000",
                 "--pairs", "3", "--seed", "1", "--concurrency", "1"});
    CHECK(standing(results, "sigay")["wins"] == 6);
}
