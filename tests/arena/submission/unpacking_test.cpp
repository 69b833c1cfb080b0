#include <sys/stat.h>

#include <filesystem>

#include "arena/base/digest.hpp"
#include "tests/arena/submission/intake.hpp"

using namespace sungka::test;
namespace fs = std::filesystem;
using Names = std::vector<std::string>;

TEST_CASE_METHOD(Intake, "the same files have the same hash, however they are handed in") {
    const auto in = [](const std::string& prefix, Texts others = {}) {
        others[prefix + "bot.py"] = "import lib.help\n";
        others[prefix + "lib/help.py"] = "pass\n";
        return others;
    };
    const auto clean = unpack(folder_of("clean", in("")));
    REQUIRE(clean.files == Names{"bot.py", "lib/help.py"});

    archive_of("moodle/Niño Peña_123_assignsubmission_file_/my bot.zip", in("my bot/"));
    write("moodle/Niño Peña_123_assignsubmission_file_/Report.pdf", "%PDF");
    const Names forms{
        archive_of("a.zip", in("")),
        archive_of("A.ZIP", in("")),
        archive_of("a.tar", in("./")),
        archive_of("a.tar.gz", in("")),
        archive_of("a.tgz", in("")),
        archive_of("a.tar.bz2", in("")),
        archive_of("a.tar.xz", in("")),
        archive_of("wrapped.zip", in("José's bot (final)/v2/")),
        archive_of("mac.zip", in("bot/", {{"__MACOSX/bot/._bot.py", "x"}, {"bot/.DS_Store", "x"}})),
        archive_of("windows.zip", {{"bot\\bot.py", "import lib.help\n"},
                                   {"bot\\lib\\help.py", "pass\n"},
                                   {"bot\\Thumbs.db", "x"}}),
        folder_of("used", in("", {{".git/HEAD", "x"}, {"bot.py~", "x"}, {"__pycache__/a", "x"}})),
        folder_of("sparring", in("", {{"spar.py", "x"}})),
        folder_of("with report", in("code/", {{"README.md", "x"}, {"report.docx", "x"}})),
        pack("twice.zip", {{{"name", "inner.tgz"}, {"file", path("a.tgz")}}}),
        "moodle/Niño Peña_123_assignsubmission_file_"};
    for (const std::string& form : forms) {
        CAPTURE(form);
        const auto unpacked = unpack(form);
        CHECK(unpacked.rejection.value_or("").empty());
        CHECK(unpacked.files == clean.files);
        CHECK(unpacked.hash == clean.hash);
    }
    // Stored contests know an entry by the hash of its folder.
    CHECK(clean.hash == sungka::arena::sha256_of_path(path("clean")));
    write("clean/bot.py", "import lib.help\n\n");
    CHECK(unpack("clean").hash != clean.hash);
}

TEST_CASE_METHOD(Intake, "an accent is the same from macOS as from elsewhere") {
    const Names typed{"ni\u00f1o.py"};
    CHECK(unpack(archive_of("mac.zip", {{"nin\u0303o.py", ""}})).files == typed);
    CHECK(unpack(archive_of("mac.tar", {{"nin\u0303o.py", ""}})).files == typed);
    CHECK(unpack(folder_of("latin", {{"ni\xf1o.py", ""}})).files == Names{"ni\ufffdo.py"});
}

TEST_CASE_METHOD(Intake, "a Windows zip's names are in code page 437, with backslashes") {
    std::string bytes = read_text(path(archive_of("a.zip", {{"bot.py", ""}, {"d#a~o.txt", ""}})));
    for (std::size_t place = 0; (place = bytes.find("d#a~o")) != std::string::npos;) {
        bytes.replace(place, 5, "d\\a\xa4o");
    }
    write("a.zip", bytes);
    CHECK(unpack("a.zip").files == Names{"bot.py", "d/a\u00f1o.txt"});
}

TEST_CASE_METHOD(Intake, "what only Windows or macOS would take is repaired") {
    const auto unpacked = unpack(
        folder_of("bot", {{"a.cpp", R"(#include "Lib\BOARD.h")"},
                          {"lib/board.H", std::string("\xff\xfe"
                                                      "i\0n\0t\0",
                                                      8)},
                          {"SEARCH.PY", R"(open("Data\\w.txt"); print("a\n", "/data/W.txt"))"},
                          {"data/w.txt", "\r\n"},
                          {"Makefile", "all:\r\n"}}));
    CHECK(unpacked.contents ==
          Texts{{"a.cpp", R"(#include "lib/board.H")"},
                {"lib/board.H", "int"},
                {"SEARCH.py", R"(open("data/w.txt"); print("a\n", "/data/W.txt"))"},
                {"data/w.txt", "\r\n"},
                {"Makefile", "all:\n"}});
    CHECK(unpacked.hash == sungka::arena::sha256_of_path(path("bot")));
}

TEST_CASE_METHOD(Intake, "a .js file with import or export becomes a module for any Node") {
    Texts files{{"bot.js", "import { a } from './rules'; import b from './old.js';"},
                {"rules.js", "export const a = 1;"},
                {"old.js", "// import x from 'y'\nmodule.exports = { import: 1 };"}};
    const auto unpacked = unpack(folder_of("guessed", files));
    CHECK(unpacked.files == Names{"bot.mjs", "old.js", "rules.mjs"});
    CHECK_THAT(unpacked.contents.at("bot.mjs"),
               contains("'./rules.mjs'") && contains("'./old.js'"));

    files["package.json"] = R"({"type": "module"})";
    CHECK(unpack(folder_of("declared", files)).contents.contains("bot.js"));
}

TEST_CASE_METHOD(Intake, "environments and build folders are left out, and count for nothing") {
    Texts files{{"bot.py", ""}, {"lib/own.py", ""}};
    for (const char* left_out :
         {"env/pyvenv.cfg", "env/lib/python3.11/site-packages/a.py", "env/share/a",
          "My Env/Lib/site-packages/a.py", "My Env/Scripts/python.exe", "ai/cwp.py",
          "ai/conda-meta/history", "out/CMakeCache.txt", "out/bot", "target/CACHEDIR.TAG",
          "target/debug/bot", "pyvenv.cfg", "bin/activate", "lib/python3.11/site-packages/a.py"}) {
        files[left_out] = std::string(100'000, 'x');
    }
    for (const std::string& form : {folder_of("bot", files), archive_of("bot.zip", files)}) {
        CHECK(unpack(form, {.size_mb = 1, .files = 2}).files == Names{"bot.py", "lib/own.py"});
    }
}

TEST_CASE_METHOD(Intake, "node_modules keeps only the packages that the bot loads") {
    const Texts kept{{"bot.js", "require('@my/heap/min')"},
                     {"eslint.config.js", "require('eslint')"},
                     {"node_modules/@my/heap/package.json", R"({"dependencies": {"swap": "1"}})"},
                     {"node_modules/@my/heap/min.js", ""},
                     {"node_modules/swap/index.js", "require('tiny')"},
                     {"node_modules/tiny/index.js", ""}};
    Texts files = kept;
    for (int rule = 0; rule < 9; ++rule) files["node_modules/eslint/" + std::to_string(rule)] = "";
    CHECK(unpack(archive_of("bot.zip", files), {.files = 3}).contents == kept);
}

TEST_CASE_METHOD(Intake,
                 "an archive is opened among screenshots, but two bots are not chosen from") {
    archive_of("in/bot.zip", {{"My Bot/bot.py", "ugiok"}});
    archive_of("in/report.zip", {{"report.tex", ""}});
    folder_of("in", {{"result.png", ""}, {"sungka.toml", "alias = 'A'"}});
    CHECK(unpack("in").files == Names{"bot.py", "sungka.toml"});
    archive_of("in/bot2.zip", {{"bot.py", "ugiok # better"}});
    CHECK_THAT(rejection_of("in"), contains("two bots") && contains("bot2.zip"));
}

TEST_CASE_METHOD(Intake, "Java in a Windows code page is made fit for javac") {
    write("Bot.java", "// Pe\xf1o\r\nclass Bot {}");
    const auto unpacked = unpack("Bot.java");
    CHECK(read_text(unpacked.folder + "/Bot.java") == "// Pe\ufffdo\r\nclass Bot {}");
    CHECK(unpacked.notes.size() == 1);
}

TEST_CASE_METHOD(Intake, "an id is the name less its extension, and is never shared") {
    folder_of("in", {{"ana.py", ""},
                     {"ben.tar.gz", ""},
                     {"Jose\u0301 Rizal.zip", ""},
                     {"j.cruz/bot.py", ""},
                     {"twin.py", ""},
                     {"Twin.zip", ""},
                     {"ana.pdf", ""},
                     {".DS_Store", ""},
                     {"__MACOSX/x", ""}});
    Names ids;
    for (const auto& submission : sungka::arena::list_submissions(path("in"))) {
        ids.push_back(submission.id);
    }
    CHECK(ids == Names{"Jos\u00e9 Rizal", "Twin", "ana", "ben", "j.cruz"});
    CHECK_THROWS_WITH(sungka::arena::list_submissions(path("absent")), contains("absent"));
}

TEST_CASE_METHOD(Intake, "two items with one id are one entry, which is rejected if they differ") {
    folder_of("in", {{"ana.py", "a"}, {"ana/bot.py", "b"}, {"ben/bot.py", "c"}});
    archive_of("in/ben.zip", {{"bot.py", "c"}});
    const auto entries = unpack_all("in");
    REQUIRE(entries.size() == 2);
    CHECK_THAT(entries.at("ana").rejection.value_or(""),
               contains(R"("ana/" and "ana.py" have the same id)"));
    CHECK(entries.at("ben").contents == Texts{{"bot.py", "c"}});
}

TEST_CASE_METHOD(Intake, "a student's files in a download from Moodle or Canvas are one entry") {
    folder_of("in", {{"Ana de_Cruz_11_assignsubmission_file_/bot.py", "a"},
                     {"Ana de_Cruz_11_assignsubmission_onlinetext_/onlinetext.html", ""},
                     {"Ben Uy_12_assignsubmission_file_my_bot.py", "b"},
                     {"Ben Uy_12_assignsubmission_file_search-1.py", "c"},
                     {"Ben Uy_12_assignsubmission_onlinetext_onlinetext.html", ""},
                     {"limcy_101_9001_bot.py", "earlier"},
                     {"limcy_LATE_101_9005_bot-1.py", "later"},
                     {"limcy_LATE_101_9006_my_search-2.py", "d"},
                     {"limcy_LATE_101_9007_spar-1.py", ""},
                     {"limcy_101_text.html", ""},
                     {"team_7_102_9008_2_ply.py", "e"},
                     {"team_7_102_9009_layer-1.bin", "f"},
                     {"sydee_103_9011_result.png", ""}});
    archive_of("in/sydee_103_9010_bot-3.zip", {{"bot.py", "g"}});
    std::map<std::string, Texts> entries;
    for (const auto& [id, unpacked] : unpack_all("in")) entries[id] = unpacked.contents;
    CHECK(entries ==
          std::map<std::string, Texts>{
              {"Ana de_Cruz_11_assignsubmission_file_", {{"bot.py", "a"}}},
              {"Ben Uy_12", {{"my_bot.py", "b"}, {"search-1.py", "c"}}},
              {"limcy_101", {{"bot.py", "later"}, {"my_search.py", "d"}}},
              {"sydee_103", {{"bot.py", "g"}}},
              {"team_7_102", {{"2_ply.py", "e"}, {"layer-1.bin", "f"}, {"layer.bin", "f"}}}});

    for (const std::string student : {"4711_ana", "4712_ben", "4713_cy"}) {
        write("own/cs1_2026_" + student + ".py", tiny_bot());
    }
    CHECK(unpack_all("own").size() == 3);
}

TEST_CASE_METHOD(Intake, "a manifest is read as people save it, and a slip is named") {
    const auto with = [&](const std::string& manifest) {
        return folder_of("bot", {{"bot.py", ""}, {"sungka.toml", manifest}});
    };
    const auto saved = unpack(with("\ufeffalias = \" Señor Sigay \" \r\n\r\nEntry = 'a.py'\r\n"));
    CHECK(saved.manifest.alias == "Señor Sigay");
    CHECK(saved.manifest.entry == "a.py");
    CHECK_FALSE(unpack(with("alias = ''")).rejection);

    CHECK_THAT(rejection_of(with("\nalais = 'x'")),
               contains("sungka.toml:2") && contains("did you mean \"alias\""));
    CHECK_THAT(rejection_of(with("alias = Ana")), contains("sungka.toml:1"));
    CHECK_THAT(rejection_of(with(R"(alias = "\u001b[2J")")), contains("printable"));
    CHECK_THAT(rejection_of(with("alias = '" + std::string(41, 'a') + "'")),
               contains("at most 40"));
    CHECK_THAT(rejection_of(with(std::string(5000, '#'))), contains("larger than 4 KiB"));

    const auto notepad = unpack(folder_of("notepad", {{"bot.py", ""}, {"sungka.toml.txt", ""}}));
    REQUIRE(notepad.notes.size() == 1);
    CHECK_THAT(notepad.notes[0], contains("\"sungka.toml.txt\" is not read"));
}

TEST_CASE_METHOD(Intake, "an archive cannot write outside its folder") {
    const std::string kind = GENERATE("zip", "tar");
    const std::string victim = write("outside/victim", "untouched");
    for (const std::string& name :
         {std::string("../../outside/victim"), std::string("a/../../../outside/victim"), victim}) {
        CHECK_THAT(rejection_of(archive_of("a." + kind, {{"bot.py", ""}, {name, "spoilt"}})),
                   contains("leads outside"));
    }
    CHECK_FALSE(fs::exists(path("unpacked")));

    const auto through_link =
        unpack(pack("link." + kind, {{{"name", "bot.py"}},
                                     {{"name", "door"}, {"symlink", path("outside")}},
                                     {{"name", "door/victim"}, {"text", "spoilt"}}}));
    CHECK(read_text(through_link.folder + "/door/victim") == "spoilt");
    CHECK(read_text(victim) == "untouched");
}

TEST_CASE_METHOD(Intake, "no link brings in a file from outside") {
    const std::string secret = write("outside/secret.py", "secret");
    const auto tar = unpack(pack("a.tar", {{{"name", "bot.py"}, {"text", "mine"}},
                                           {{"name", "copy.py"}, {"hardlink", "bot.py"}},
                                           {{"name", "hard.py"}, {"hardlink", secret}},
                                           {{"name", "soft.py"}, {"symlink", secret}}}));
    CHECK(tar.files == Names{"bot.py", "copy.py"});
    CHECK(read_text(tar.folder + "/copy.py") == "mine");
    CHECK(tar.notes.size() == 2);

    folder_of("folder", {{"bot.py", ""}});
    fs::create_symlink(secret, path("folder/soft.py"));
    fs::create_directory_symlink(path("outside"), path("folder/door"));
    REQUIRE(::mkfifo(path("folder/pipe").c_str(), 0600) == 0);
    CHECK(unpack("folder").files == Names{"bot.py"});

    fs::create_directory_symlink(path("outside"), path("thief"));
    CHECK_THAT(rejection_of("thief"), contains("it is a link"));
}

TEST_CASE_METHOD(Intake, "nothing unpacks past the limits") {
    constexpr int mebibyte = 1 << 20;
    const sungka::arena::SubmissionLimits limits{.size_mb = 1, .files = 3};
    const auto zeros = [](const std::string& name, int count) {
        return json{{"name", name}, {"zeros", count}};
    };
    pack("over.zip", {zeros("a", mebibyte / 2), zeros("b", mebibyte / 2 + 1)});
    const Names too_large{
        "over.zip",
        pack("bomb.tar.gz", {zeros("a", 20 * mebibyte)}),
        pack("litter.tgz", {zeros(".git/a", 20 * mebibyte)}),
        pack("litter.zip", {zeros(".git/a", 101 * mebibyte)}),
        pack("nested.zip", {{{"name", "over.zip"}, {"file", path("over.zip")}}}),
        pack("copies.tar", {zeros("a", mebibyte), {{"name", "b"}, {"hardlink", "a"}}}),
        folder_of("folder", {{"a", std::string(mebibyte + 1, 'a')}})};
    for (const std::string& name : too_large) {
        CHECK_THAT(rejection_of(name, limits), contains("more than 1 MiB"));
    }
    const Texts four{{"a", ""}, {"b", ""}, {"c", ""}, {"d", ""}};
    CHECK_THAT(rejection_of(archive_of("many.zip", four), limits), contains("more than 3 files"));
    CHECK_THAT(rejection_of(archive_of("long.zip", {{std::string(300, 'a'), ""}})),
               contains("past the limits"));
    std::string inner = archive_of("0.zip", {{"bot.py", ""}});
    for (const std::string outer : {"1.zip", "2.zip", "3.zip"}) {
        inner = pack(outer, {{{"name", inner}, {"file", path(inner)}}});
    }
    CHECK_THAT(rejection_of(inner), contains("more than 2 deep"));
    CHECK_FALSE(fs::exists(path("unpacked")));

    CHECK_FALSE(unpack(pack("fits.zip", {zeros("a", mebibyte)}), limits).rejection);
}

TEST_CASE_METHOD(Intake, "a spoilt or empty submission is rejected, and keeps a hash") {
    const std::string whole = read_text(path(archive_of("whole.zip", {{"bot.py", tiny_bot()}})));
    write("cut.zip", whole.substr(0, 100));
    write("text.zip", "this is no archive");
    write("nothing.tar.gz", "");
    for (const std::string name : {"cut.zip", "text.zip", "nothing.tar.gz"}) {
        CHECK_THAT(rejection_of(name), contains("cannot be read as a zip or tar archive"));
        CHECK(unpack(name).hash.size() == 64);
    }
    CHECK_THAT(rejection_of(archive_of("empty.zip", {})), contains("no files"));
    CHECK_THAT(rejection_of(folder_of("litter", {{".DS_Store", ""}})), contains("no files"));
    CHECK_THAT(rejection_of(archive_of("both.tar", {{"a", ""}, {"a/b", ""}})),
               contains("both a file and a folder"));
}

TEST_CASE_METHOD(Intake, "a tool's settings that the bot loads keep their packages") {
    const Texts files{{"bot.js", "require('./bot.config')"},
                      {"bot.config.js", "require('ini')"},
                      {"node_modules/ini/index.js", "require('./copy')"},
                      {"node_modules/ini/copy/index.js", "require('tiny')"},
                      {"node_modules/tiny/index.js", ""}};
    CHECK(unpack(folder_of("bot", files)).contents == files);
}

TEST_CASE_METHOD(Intake, "in Canvas the later bot counts, whether it is loose or in an archive") {
    folder_of("in", {{"di_104_9001_main.py", "ugiok"}, {"ed_105_9004_bot.py", "ugiok loose"}});
    archive_of("in/di_LATE_104_9002_final.zip", {{"bot.py", "ugiok packed"}});
    archive_of("in/ed_105_9003_first.zip", {{"bot.py", "ugiok packed"}});
    const auto entries = unpack_all("in");
    CHECK(entries.at("di_104").contents == Texts{{"bot.py", "ugiok packed"}});
    CHECK(entries.at("ed_105").contents.at("bot.py") == "ugiok loose");
}

TEST_CASE_METHOD(Intake, "a number in a file's or a group's name splits no Canvas entry") {
    folder_of("in", {{"ana_101_9000001_20231234_bot.py", ""},
                     {"ana_101_9000002_search.py", ""},
                     {"cy_103_9000004_20235555_bot.py", ""},
                     {"cy_LATE_103_9000009_20235555_bot-1.py", ""},
                     {"di_104_9000005_20236666_bot.py", ""},
                     {"room_204_105_9000006_bot.py", ""},
                     {"room_204_105_9000007_search.py", ""}});
    std::map<std::string, Names> files;
    for (const auto& [id, unpacked] : unpack_all("in")) files[id] = unpacked.files;
    CHECK(files == std::map<std::string, Names>{{"ana_101", {"20231234_bot.py", "search.py"}},
                                                {"cy_103", {"20235555_bot.py"}},
                                                {"di_104", {"20236666_bot.py"}},
                                                {"room_204_105", {"bot.py", "search.py"}}});
}

TEST_CASE_METHOD(Intake, "a Canvas download of one student is one entry") {
    int count = 0;
    for (const Names& uploads : {Names{"101_9001_bot.py", "101_9002_bot-1.py", "101_9003_bot-2.py"},
                                 Names{"101_9001_a.py", "101_9002_b.py", "LATE_101_9003_c.py"},
                                 Names{"101_9001_bot.py", "101_9002_search.py"}}) {
        const std::string folder = "in" + std::to_string(++count);
        for (const std::string& name : uploads) folder_of(folder, {{"ana_" + name, "ugiok"}});
        CHECK(unpack_all(folder).size() == 1);
    }
}
