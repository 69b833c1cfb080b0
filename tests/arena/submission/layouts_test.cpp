/// Projects as their authors lay them out, built and checked in the sandbox.
#include <filesystem>

#include "arena/submission/advice.hpp"
#include "tests/arena/sandbox/sandboxed.hpp"
#include "tests/arena/submission/intake.hpp"

using namespace sungka::test;

namespace {

struct Project : Intake {
    /// The report on a new folder of these files, on a board where games are short.
    json report_on(int status, const Texts& files) {
        return check(status, folder_of("bot" + std::to_string(++count), files),
                     {"--rules", "jaques,holes=3,shells=2"});
    }

    std::string build_of(const Texts& files) { return report_on(0, files)["build"]; }

    std::string said_of(const std::string& name, const Texts& files) {
        return all_said(finding(report_on(1, files), name));
    }

    std::string fix_of(const std::string& name, const Texts& files) {
        return finding(report_on(1, files), name)["mend"];
    }

    int count = 0;
};

/// `lines` come before the C bot. It runs only if `condition` holds.
std::string c_bot(const std::string& lines, const std::string& condition = "1") {
    std::string source = mock_source("tiny.c");
    source.insert(source.find("    char line"), "if (!(" + condition + ")) return 1;\n");
    return lines + '\n' + source;
}

constexpr const char* fair_flags_only =
    "#if LEVEL != 3 || !defined __OPTIMIZE__ || defined __AVX__\n#error wrong flags\n#endif";

}  // namespace

TEST_CASE_METHOD(Project, "Python finds its modules and data as it does for its author") {
    SKIP_WITHOUT_PROTECTION("files");
    const auto bot = [](const std::string& head) { return head + '\n' + tiny_bot(); };
    const std::vector<Texts> layouts{
        {{"player/__init__.py", ""},
         {"player/a.py", "A = 1"},
         {"player/__main__.py", bot("from .a import A")}},
        {{"agent/agent.py", bot("import agent.a, models.net")},
         {"agent/a.py", ""},
         {"models/net.py", ""}},
        {{"src/bot.py", bot("import src.a; open('src/w.txt')")},
         {"src/a.py", ""},
         {"src/w.txt", ""}},
        {{"player.py", "import ugi\nugi.loop()"},
         {"ugi.py", "def loop(): exec(open('loop.txt').read(), {})  # ugiok"},
         {"loop.txt", tiny_bot()}},
        {{"code/bot.py", bot("open('../data/w.txt')")}, {"data/w.txt", ""}},
        {{"main.py", "import bot\ninput('Your move? ')\nraise SystemExit"},
         {"bot.py", "if __name__ == '__main__': exec(open('loop.txt').read())  # ugiok"},
         {"loop.txt", tiny_bot()}}};
    for (const Texts& layout : layouts) CHECK(build_of(layout) == "Python recipe");
}

TEST_CASE_METHOD(Project, "a Maven project is built without its tests and old copies") {
    SKIP_WITHOUT_PROTECTION("files");
    std::string bot = "package ph;\n" + mock_source("tiny.java");
    bot.insert(bot.rfind('}'),
               "static { Tiny.class.getResource(\"/w.txt\").getPath(); new Move(Search.NEW); }");
    const std::string folder = "src/main/java/ph/";
    CHECK(build_of({{"pom.xml", ""},
                    {"src/main/resources/w.txt", ""},
                    {folder + "Tiny.java", bot},
                    {folder + "Search.java", "package ph; class Search { static int NEW; }"},
                    {folder + "Types.java", "package ph; class Move { Move(int hole) {} }"},
                    {folder + "SearchTest.java",
                     "package ph; import org.junit.Test; class SearchTest {}"},
                    {"old/ph/Search.java", "package ph; class Search {}"}}) == "Java recipe");
}

TEST_CASE_METHOD(Project, "C is linked from what it needs, and no old copy hides an error") {
    SKIP_WITHOUT_PROTECTION("files");
    Texts files{{"BOT.C", c_bot("#include \"search.h\"", "depth() == 2")},
                {"libs/inc/search.h", "int depth(void);"},
                {"search.c", "int depth(void) { return 2; }"},
                {"a_search.c", "int depth(void) { return 1; }"},
                {"search_test.c", "#include <absent.h>"},
                {"window.c", "void draw(void); void show(void) { draw(); }"}};
    const json report = report_on(0, files);
    CHECK(report["build"] == "C recipe");
    CHECK(finding(report, "build")["result"] == "warning");
    CHECK_THAT(finding(report, "build")["problem"], contains("a_search.c"));

    files["search.c"] = "int depth(void) { return oops; }";
    CHECK_THAT(said_of("build", files), contains("oops") && contains("first error"));
}

TEST_CASE_METHOD(Project, "a header with a system header's name is found only in quotes") {
    SKIP_WITHOUT_PROTECTION("files");
    const std::string head = "#include \"search.h\"\n#include <time.h>\n#include <rules.h>";
    CHECK(build_of({{"bot.c", c_bot(head, "DEPTH == 2 && HOLES == 7 && CLOCKS_PER_SEC")},
                    {"my libs/inc/search.h", "#define DEPTH 2"},
                    {"time.h", "#error not the system's"},
                    {"my libs/inc/rules.h", "#include \"../board.h\""},
                    {"my libs/board.h", "#define HOLES 7"},
                    {"board.h", "#define HOLES 0"}}) == "C recipe");
    // Without its declaration, the function would be called as if it gave an int.
    CHECK(build_of({{"bot.c", c_bot("#include \"search.h\"", "half(5) == 2.5")},
                    {"ai/search.h", "double half(double whole);"},
                    {"ai/search.c", "double half(double whole) { return whole / 2; }"}}) ==
          "C recipe");
}

TEST_CASE_METHOD(Project, "a Cargo package is built with its library") {
    SKIP_WITHOUT_PROTECTION("files");
    CHECK(build_of({{"Cargo.toml", "[package]\nname = \"my-bot\"\nedition = \"2021\"\n"},
                    {"src/lib.rs", "pub const DEPTH: u8 = 1;"},
                    {"src/main.rs", "const _: u8 = my_bot::DEPTH;\n" + mock_source("tiny.rs")}}) ==
          "Rust recipe");
}

TEST_CASE_METHOD(Project, "a Makefile builds from clean, optimised, and for no particular CPU") {
    SKIP_WITHOUT_PROTECTION("files");
    Texts files{{"bot.c", c_bot(fair_flags_only)},
                {"tool.c", "int main(void) { return 0; }"},
                {"bot", "a stale program"},
                {"Makefile",
                 "all: tool bot\r\nbot: ; /usr/bin/gcc -O0 -march=native -DLEVEL=3 bot.c -o bot\r\n"
                 "tool: ; clang tool.c -o obj/tool\r\n"}};
    CHECK(build_of(files) == "Makefile");

    files["bot.c"] = c_bot("");
    CHECK(build_of(files) == "C recipe");
}

TEST_CASE_METHOD(Project, "CMake builds afresh, and of two bots the entry is asked to name one") {
    SKIP_WITHOUT_PROTECTION("files");
    Texts files{{"alpha.c", c_bot(fair_flags_only)},
                {"beta.c", c_bot(fair_flags_only, "2")},
                {"CMakeCache.txt", "CMAKE_HOME_DIRECTORY:INTERNAL=C:/Users/ana"},
                {"CMakeLists.txt",
                 "cmake_minimum_required(VERSION 3.20)\nproject(Bot C)\n"
                 "add_compile_options(-DLEVEL=3 -march=native)\n"
                 "add_executable(one alpha.c)\nadd_executable(two beta.c)\n"}};
    const std::string fix = fix_of("build", files);
    REQUIRE_THAT(fix, contains("entry = "));
    files["sungka.toml"] = fix.substr(fix.find("entry = "));
    CHECK(build_of(files) == "CMakeLists.txt");
}

TEST_CASE_METHOD(Project, "a target that fails costs nothing, unless it is the bot") {
    SKIP_WITHOUT_PROTECTION("files");
    Texts files{{"bot.c", c_bot(fair_flags_only)},
                {"rival.c", "oops"},
                {"Makefile", "CFLAGS = -DLEVEL=3\nall: rival bot\n"}};
    CHECK(build_of(files) == "Makefile");
    std::swap(files["bot.c"], files["rival.c"]);
    files["sungka.toml"] = "entry = 'bot.c'";
    CHECK_THAT(said_of("build", files), contains("with its Makefile") && contains("oops"));
}

TEST_CASE_METHOD(Project, "a test that links a downloaded library does not stop CMake's build") {
    SKIP_WITHOUT_PROTECTION("files");
    CHECK(build_of({{"bot.c", c_bot(fair_flags_only, "fopen(TOP \"/w.txt\", \"r\")")},
                    {"w.txt", ""},
                    {"tests/a.c", "#include <absent.h>"},
                    {"CMakeLists.txt",
                     "cmake_minimum_required(VERSION 3.20)\nproject(Bot C)\n"
                     "add_compile_definitions(LEVEL=3 TOP=\"${CMAKE_SOURCE_DIR}\")\n"
                     "add_executable(bot bot.c)\nadd_executable(tests tests/a.c)\n"
                     "target_link_libraries(tests Absent::absent)\n"}}) == "CMakeLists.txt");
}

TEST_CASE_METHOD(Project, "advice names what is missing") {
    SKIP_WITHOUT_PROTECTION("files");
    CHECK_THAT(fix_of("handshake", {{"a.py", "import absent"}}), contains("no module \"absent\""));
    CHECK_THAT(fix_of("handshake", {{"p/__main__.py", "from . import a"}, {"p/a.py", "import b"}}),
               contains("no module \"b\""));
    CHECK_THAT(fix_of("handshake", {{"a.js", "require('absent')"}}), contains("\"absent\""));
    CHECK_THAT(fix_of("handshake", {{"a.py", "open('w.txt')"}}),
               contains("\"w.txt\", which was not"));
    CHECK_THAT(fix_of("handshake", {{"a.py", "open('log', 'w')"}}), contains("only in /tmp"));
    CHECK_THAT(fix_of("build", {{"a.c", "#include <conio.h>"}}), contains("header \"conio.h\""));
}

TEST_CASE_METHOD(Project, "any file that could be handed in is judged as a submission") {
    SKIP_WITHOUT_PROTECTION("files");
    const Texts advice{{"a.rar", "as a zip"},    {"a.7z", "as a zip"},  {"a.ipynb", "Export"},
                       {"a.pdf", "a document"},  {"a.exe", "compiled"}, {"A.class", "compiled"},
                       {"a.py.txt", "\"a.py\""}, {"a.jar", "compiled"}};
    archive_of("a.jar", {{"A.class", ""}, {"META-INF/MANIFEST.MF", ""}});
    for (const auto& [name, words] : advice) {
        if (name != "a.jar") write_program(name, "MZ");
        CHECK_THAT(all_said(finding(check(1, name), "intake")),
                   contains(words) && !contains("chmod"));
    }
}

TEST_CASE_METHOD(Project, "an unchanged starter is named as one, whatever its files are called") {
    SKIP_WITHOUT_PROTECTION("files");
    expect(0, {"new", "python", "mine"});
    std::filesystem::rename(path("mine/bot.py"), path("mine/main.py"));
    write("mine/sungka.toml", "alias = 'Mine'");
    const Command small{"--rules", "jaques,holes=3,shells=2"};
    CHECK(check(0, "mine", small)["starter"] == "python");
    write("mine/main.py", read_text(path("mine/main.py")) + "DEPTH = 3\n");
    const json report = check(0, "mine", small);
    CHECK(report["starter"].get<std::string>().empty());
    CHECK(report["source_key"].get<std::string>().size() == 64);
}

TEST_CASE_METHOD(Project, "the entry point's program is known by its whole path, even with -flto") {
    SKIP_WITHOUT_PROTECTION("files");
    Texts files{{"src/main.c", c_bot(fair_flags_only)},
                {"rival/main.c", "oops"},
                {"Makefile",
                 "all: one two\none: ; cd src && cc -flto -DLEVEL=3 main.c -o ../one\n"
                 "two: ; cc -DLEVEL=3 rival/main.c -o two\n"}};
    CHECK(build_of(files) == "Makefile");
    std::swap(files["src/main.c"], files["rival/main.c"]);
    files["src/main.c"] = c_bot("oops");
    CHECK_THAT(said_of("build", files), contains("oops"));
}

TEST_CASE_METHOD(Project, "a Makefile's only program is not taken if it is no bot") {
    SKIP_WITHOUT_PROTECTION("files");
    CHECK(build_of({{"bot.c", c_bot("#include \"rules.h\"")},
                    {"lib/rules.h", ""},
                    {"play.c", "int main(void) { return 0; }"},
                    {"Makefile", "play: play.c\nbot: bot.c\n"}}) == "C recipe");
}

TEST_CASE_METHOD(Project, "a project may ask for a newer CMake than the host has") {
    SKIP_WITHOUT_PROTECTION("files");
    CHECK(build_of({{"bot.c", c_bot(fair_flags_only)},
                    {"CMakeLists.txt",
                     "CMAKE_MINIMUM_REQUIRED(\n  VERSION 99.1...99.2)\nproject(Bot C)\n"
                     "add_compile_definitions(LEVEL=3)\nadd_executable(bot bot.c)\n"}}) ==
          "CMakeLists.txt");
}

TEST_CASE("intrinsics that need a CPU flag get advice of their own") {
    const std::string error =
        "bmi2intrin.h:1:1: error: inlining failed in call to 'always_inline' '_pext_u32': target "
        "specific option mismatch";
    CHECK_THAT(sungka::arena::advice_for({error}, {}).fix, contains("no particular CPU"));
}

TEST_CASE_METHOD(Project, "an executable script is a bot if it starts, and else a submission") {
    SKIP_WITHOUT_PROTECTION("files");
    const auto report_with = [&](const std::string& first_line) {
        write_program("bot.py", first_line + '\n' + tiny_bot());
        return expect(0, {"check", "./bot.py", "--rules", "jaques,holes=3,shells=2"}).output;
    };
    CHECK_THAT(report_with("#!" + python()), contains("--submission") && !contains("intake"));
    CHECK_THAT(report_with("#!/usr/bin/env python3\r"), contains("intake"));
    CHECK_THAT(report_with("#!/absent/python3"), contains("intake"));
    CHECK_THAT(report_with("#!/usr/bin/env absent"), contains("intake"));
}
