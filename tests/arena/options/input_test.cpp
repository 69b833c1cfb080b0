#include <filesystem>
#include <sstream>

#include "tests/support/arena.hpp"

using namespace sungka::test;

namespace {

constexpr const char* two_bots = "[[bot]]\ncommand = 'random'\n[[bot]]\ncommand = 'greedy'\n";

}  // namespace

TEST_CASE_METHOD(Arena, "every command has help with an example") {
    CHECK(expect(0, {"--version"}).output.starts_with("sungka 0."));
    std::istringstream overview(expect(0, {"--help"}).output);
    int commands = 0;
    for (std::string line; std::getline(overview, line) && line != "Example:";) {
        if (!line.starts_with("  ")) continue;
        const std::string name = line.substr(2, line.find(' ', 2) - 2);
        CHECK_THAT(expect(0, {name, "--help"}).output, contains("Example:\n  sungka " + name));
        ++commands;
    }
    CHECK(commands >= 9);
}

TEST_CASE_METHOD(Arena, "position and perft answer in JSON") {
    const json position = json_of(
        {"position", "--rules", "holes=3,shells=2", "--fen", "2,2,2/0/2,2,2/0 s", "--moves", "2"});
    CHECK(position ==
          json{{"fen", "2,0,3/1/2,2,2/0 s play 1 0"}, {"legal", {1, 3}}, {"margin", nullptr}});
    CHECK(json_of({"position", "--rules", "holes=3,shells=2", "--fen",
                   "0,0,0/4/0,0,0/8 s"})["margin"] == -4);
    CHECK(json_of({"perft", "--rules", "traditional", "--depth", "4"})["nodes"] == 1782);
}

TEST_CASE_METHOD(Arena, "a bad command line gets one line with the cause") {
    const Command match{"match", "random", "greedy"};
    const auto [arguments, cause] = GENERATE_COPY(table<Command, std::string>({
        {{"macth"}, "did you mean \"match\""},
        {{"match", "random"}, "takes 2 bots"},
        {match + Command{"--pair", "3"}, "did you mean \"--pairs\""},
        {match + Command{"--pairs", "-3"}, "--pairs must be a whole number"},
        {match + Command{"--pairs"}, "--pairs"},
        {match + Command{"--tc", "1", "--movetime", "5"}, "cannot go with tc"},
        {match + Command{"--rules", "holes=99"}, "--rules: holes must be"},
        {match + Command{"--openings", "nowhere"}, "no book \"nowhere\""},
        {match + Command{"--score", "pair", "--first-mover", "fit"}, "no first mover"},
        {match + Command{"--anchor", "gready=0"}, "did you mean \"greedy\""},
        {match + Command{"dept=3"}, "did you mean \"depth\""},
        {match + Command{"option.Hash=3"}, "bot \"greedy\": there is no option \"Hash\""},
        {match + Command{"option.Seed=-1"}, "from 0 to 2147483647"},
        {match + Command{"option.Seed=1\nquit"}, "one line"},
        {{"match", "depth=3", "random", "greedy"}, "must follow the bot"},
        {{"match", "minmax", "random"}, "did you mean \"minimax\""},
        {{"match", "minimax depth=3", "random"}, "outside the quotes"},
        {{"match", "sh -c 'open", "random"}, "open quote"},
        {{"position", "--moves", "1 1 9"}, "--moves: move 3"},
        {{"perft"}, "--depth"},
        {{"export", "nowhere"}, "holds no run"},
        {{"tournament", "nowhere.toml"}, "nowhere.toml"},
    }));
    CHECK_THAT(refusal_of(arguments), contains(cause));
    CHECK((!std::filesystem::exists(path("runs")) || std::filesystem::is_empty(path("runs"))));
}

TEST_CASE_METHOD(Arena, "a bot that cannot start stops the run before any game") {
    write("plain.py", "print()");
    write_program("no-line", "echo hello\n");
    write_program("crlf", "#!/bin/sh\r\necho hello\r\n");
    const auto [bot, cause] = GENERATE(table<std::string, std::string>({
        {"./absent", "cannot find"},
        {"plain.py", "not executable"},
        {"no-line", "no #! line"},
        {"crlf", "CRLF"},
        {mock_bot("crash on=ugi"), "exited with status 3. Its standard error ends: out of cheese"},
        {mock_bot("hang on=ugi"), "did not answer \"ugi\" within 3 s. Does it flush"},
    }));
    CHECK_THAT(refusal_of({"match", bot, "random", "--ready-timeout", "3", "--out", "run"}),
               contains(cause));
    CHECK_FALSE(std::filesystem::exists(path("run")));
}

TEST_CASE_METHOD(Arena, "the named program runs despite spaces and namesakes") {
    const std::string spaced =
        write_program("my bots/the one", "#!/bin/sh\nexec '" + built("sungka-random") + "'\n");
    write_program("greedy", "#!/bin/sh\nexit 1\n");
    const json results = json_of(
        {"match", "my bots/the one", "greedy", "--pairs", "1", "--depth", "1", "--out", "run"});
    CHECK(standing(results, "the one")["games"] == 2);
    CHECK_THAT(read_text(path("run/plan.toml")), contains("my bots/the one\""));
    const std::string hash = Running({"sha256sum", spaced}, path()).wait().output.substr(0, 64);
    CHECK(read_text(path("run/results.sqlite")).find(hash) != std::string::npos);
}

TEST_CASE_METHOD(Arena, "a name stays text in the terminal and the store and the plan") {
    const std::string name = "\x1b[31m<b>\"'); DROP TABLE games;--\n=1+1 \u202eé";
    const Finished finished = expect(0, {"match", "random", "name=" + name, "greedy", "--pairs",
                                         "1", "--depth", "1", "--out", "run"});
    CHECK_THAT(finished.output + finished.errors, !contains("\x1b") && !contains("\u202e"));
    CHECK(games_of("run")[0]["south"] == name);
    CHECK(standing(json_of({"tournament", "run/plan.toml"}), name)["games"] == 2);
}

TEST_CASE_METHOD(Arena, "files as Windows saves them read like clean ones") {
    write("clean/book.txt", "1,2,3/0/3,2,1/0 s\n2,2,2/0/2,2,2/0 n open\n");
    write("clean/t.toml",
          std::string("rules = 'jaques,holes=3,shells=2'\nopenings = 'book.txt'\nscore = 'pair'\n"
                      "pairs = 2\ndepth = 1\nseed = 3\n") +
              two_bots);
    write("messy/book.txt",
          "\ufeff# mine\r\n\r\n\t1,2,3/0/3,2,1/0\tS # first\r\n2,2,2/0/2,2,2/0  N OPEN");
    write("messy/t.toml",
          "\ufeffRules\t= 'JAQUES, holes=3, shells=2'\r\n\r\nopenings = 'book.txt'\r\nscore = "
          "'PAIR'\r\n"
          "pairs = '2'\r\ndepth = 1\r\nseed = '3'\r\n[[bot]]\r\ncommand = "
          "'RANDOM'\r\n[[bot]]\r\ncommand = 'Greedy'");
    expect(0, {"tournament", "clean/t.toml", "--out", "one"});
    expect(0, {"tournament", "messy/t.toml", "--out", "two"});
    CHECK(play_of("one") == play_of("two"));

    std::filesystem::remove(path("clean/book.txt"));
    CHECK_THAT(expect(0, {"resume", "one", "--pairs", "3"}).errors, contains("the book ran out"));
}

TEST_CASE_METHOD(Arena, "a bad file is refused with its line") {
    std::string crowd;
    for (int count = 0; count < 501; ++count) crowd += two_bots;
    std::string deep = "a";
    for (int count = 0; count < 5000; ++count) deep += ".a";
    write("book.txt", "# one\n\n7,7/0/7,7/0 s\n");
    const std::string bots = two_bots;
    const auto [text, cause] = GENERATE_COPY(table<std::string, std::string>({
        {"depth = 1\npair = 3\n" + bots,
         "t.toml:2: unknown key \"pair\" (did you mean \"pairs\"?)"},
        {bots + "nmae = 'x'\n", "t.toml:5: unknown key \"nmae\" (did you mean \"name\"?)"},
        {"[[bots]]\n", "t.toml:1: unknown key \"bots\" (did you mean \"bot\"?)"},
        {"\npairs = 2.5\n" + bots, "t.toml:2: pairs must be a whole number"},
        {"pairs = [1]\n" + bots, "not a list"},
        {"tc = 1+0.01\n", "t.toml:1: "},
        {bots + "[[bot]]\nname = 'x'\n", "t.toml:5: this bot has no command"},
        {"openings = 'book.txt'\n" + bots, "book.txt:3: South has 2 holes"},
        {"", "not 0"},
        {crowd, "2 to 1000 bots"},
        {deep + " = 1\n", "nested"},
        {"a = " + std::string(5000, '[') + "\n", "nested"},
        {"# " + std::string(20'000, 'x'), "t.toml:1: the line is longer than 16 KiB"},
        {std::string(2'000'000, '\n'), "larger than the limit of 1 MiB"},
    }));
    write("t.toml", text);
    CHECK_THAT(refusal_of({"tournament", "t.toml"}), contains(cause));
}

TEST_CASE_METHOD(Arena, "an endless file is refused") {
    CHECK_THAT(refusal_of({"match", "random", "greedy", "--openings", "/dev/zero"}),
               contains("longer than"));
}

TEST_CASE_METHOD(Arena, "flags override a file and a bot's limits replace the run's") {
    write("t.toml", "pairs = 9\ntc = '5'\n[[bot]]\ncommand = \"" + mock_bot("log=first") +
                        "\"\n[[bot]]\nnodes = 7\ncommand = \"" + mock_bot("log=second") + "\"\n");
    CHECK(json_of({"tournament", "t.toml", "--pairs", "1", "--movetime", "90000"})["games"] == 2);
    CHECK_THAT(read_text(path("first")), contains("\ngo movetime 90000\n"));
    CHECK_THAT(read_text(path("second")), contains("\ngo nodes 7\n"));
}
