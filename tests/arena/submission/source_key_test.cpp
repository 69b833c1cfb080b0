#include "arena/submission/source_key.hpp"

#include "tests/support/catch.hpp"

using sungka::arena::FileSet;
using sungka::arena::source_key;

namespace {

FileSet changed(FileSet files, const std::string& path, const std::string& part,
                const std::string& other) {
    std::string& text = files.at(path);
    text.replace(text.find(part), part.size(), other);
    return files;
}

}  // namespace

TEST_CASE("a copy in Python has the same key, and another program has not") {
    const FileSet first{{"bot.py",
                         "import rules\nfrom strong import pick\nsay('id name Ana')\n"
                         "if rules.over('#'):\n    pick(1, 2)\n    go()\n"},
                        {"rules.py", "over = 1\n"},
                        {"strong.py", "pick = open('w.txt')\n"},
                        {"weak.py", "pick = 0\n"},
                        {"w.txt", "1 2\n"}};
    const FileSet copy{{"pick.py",
                        "'''Mine.'''\r\nimport game  # rules\r\nfrom ai.go import pick\r\n\r\n"
                        "say(\"id name Ben\")\r\nif game.over( '#' ):\r\n\t\"Why.\"\r\n"
                        "\tpick(1,\r\n  2)\r\n\tgo()"},
                       {"game.py", "over=1"},
                       {"ai/__init__.py", ""},
                       {"ai/go.py", "pick = open('data/net.txt')\n"},
                       {"ai/other.py", "pick = 0\n"},
                       {"data/net.txt", "1 2\r\n"},
                       {"README.md", "Mine."},
                       {"notes.txt", "Mine."},
                       {"sungka.toml", "alias = 'Ben'"}};
    const std::string key = source_key(first);
    CHECK(source_key(copy) == key);
    CHECK(source_key(changed(first, "bot.py", "    go", "go")) != key);
    CHECK(source_key(changed(first, "bot.py", "1, 2", "1, 3")) != key);
    CHECK(source_key(changed(first, "bot.py", "'#'", "'# '")) != key);
    CHECK(source_key(changed(first, "bot.py", "strong", "weak")) != key);
    CHECK(source_key(changed(first, "w.txt", "2", "3")) != key);
}

TEST_CASE("a copy in C++ has the same key, and another program has not") {
    const FileSet first{
        {"bot.cpp", "#include \"rules.h\"\nint a = 1'000 + +b; // it's\nint c;"},
        {"rules.h", "#ifndef RULES_H\n#define RULES_H\n#define D 1\nint b;\n#endif"}};
    const FileSet copy{
        {"src/x.cc", "/* Mine. */\n#include \"../inc/Y.hpp\"\nint a=\n1'000+ +b;int c;"},
        {"inc/Y.hpp", "// Mine.\n#ifndef Y\n#define Y\n\n#define D \\\n 1\nint b;\n#endif\n"}};
    const std::string key = source_key(first);
    CHECK(source_key(copy) == key);
    CHECK(source_key(changed(first, "bot.cpp", "+ +", "++")) != key);
    CHECK(source_key(changed(first, "rules.h", "1\nint", "1 int")) != key);

    const FileSet made{{"bot.c", "int a;"}, {"Makefile", "bot: bot.c\n\tcc -DLEVEL=1 bot.c"}};
    CHECK(source_key(changed(made, "Makefile", "=1", "=2"), true) != source_key(made, true));
}

TEST_CASE("a copy in Java, JavaScript or Rust has the same key") {
    const FileSet java{{"Bot.java", "import java.util.*; public class Bot { Search s; Bot() {} }"},
                       {"Search.java", "class Search { int depth = 3; }"}};
    CHECK(source_key(java) ==
          source_key({{"src/ph/Ana.java",
                       "package ph;\nimport java.util.*;\nimport ph.ai.Brain;\n/** Mine. */\n"
                       "public class Ana {\n  Brain s;\n  Ana() {}\n}"},
                      {"src/ph/ai/Brain.java", "package ph.ai; class Brain { int depth = 3; }"}}));
    CHECK(source_key(changed(java, "Search.java", "3", "4")) != source_key(java));

    const FileSet script{{"bot.mjs", "import a from './a.mjs'; x(/\\//, `//`, 1);"},
                         {"a.mjs", "b"}};
    CHECK(source_key(script) ==
          source_key({{"i.js", "import a from \"./lib/z\";\nx(/\\//, `//`, 1); // Mine."},
                      {"lib/z.js", "b"}}));
    CHECK(source_key(changed(script, "bot.mjs", "1", "2")) != source_key(script));

    CHECK(source_key({{"main.rs", "mod a; fn f<'x>() { a::g() }"}, {"a.rs", "fn g() {}"}}) ==
          source_key({{"src/bot.rs", "mod b; /* /* Mine. */ */ fn f<'x>() { // Mine.\n b::g() }"},
                      {"src/b/mod.rs", "fn g() {}"}}));
}

TEST_CASE("the classes of one Java file are told apart") {
    const FileSet java{{"Bot.java", "class Bot { int a = A.f; } class A { int f; } class B {}"}};
    CHECK(source_key(changed(java, "Bot.java", "A.f", "B.f")) != source_key(java));
}

TEST_CASE("a program from macOS or Windows does not change the key") {
    CHECK(source_key({{"bot.c", "int a;"}}) ==
          source_key({{"bot.c", "int a;"},
                      {"bot", "\xcf\xfa\xed\xfe"},
                      {"bot.dSYM/Contents/Info.plist", "<plist/>"},
                      {"player", std::string("MZ..PE\0\0", 8)}}));
}

TEST_CASE("a Python block has the same key on one line as on several") {
    const auto key = [](const std::string& text) { return source_key({{"bot.py", text}}); };
    const std::string one_line = key("if n := a[1:]: b(); break\nc()");
    CHECK(key("if n := a[1:]:\n  b()\n  break\nc()") == one_line);
    CHECK(key("if n := a[1:]:\n  b()\nbreak\nc()") != one_line);
}
