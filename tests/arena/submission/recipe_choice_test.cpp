#include "arena/submission/build_plan.hpp"
#include "arena/submission/recipe_file.hpp"
#include "tests/arena/submission/intake.hpp"
#include "tests/support/paths.hpp"

using namespace sungka::test;
using sungka::arena::BuildPlan;
using sungka::arena::WordList;

namespace {

struct Planner : Intake {
    BuildPlan plan(const Texts& files) {
        return plan_build(unpack(folder_of("bot" + std::to_string(++count), files)), recipes);
    }

    std::string entry_of(const Texts& files) {
        const BuildPlan made = plan(files);
        return made.rejection ? *made.rejection + ". " + made.fix : made.entry;
    }

    std::vector<sungka::arena::Recipe> recipes = sungka::arena::read_recipes();
    int count = 0;
};

constexpr const char* c_main = "int\nmain (void) {}";

}  // namespace

TEST_CASE_METHOD(Planner, "the entry point is found without a manifest") {
    CHECK(entry_of({{"Ana's Bot.PY", ""}}) == "Ana's Bot.py");
    CHECK(entry_of({{"a.py", ""}, {"bot.py", ""}, {"tests/main.py", ""}}) == "bot.py");
    CHECK(entry_of({{"a.py", ""}, {"z.py", "if __name__ == '__main__':"}}) == "z.py");
    CHECK(entry_of({{"a.py", ""}, {"z.py", "print('ugiok')"}}) == "z.py");
    CHECK(entry_of({{"a.cpp", "// int main() {}"}, {"z.cpp", c_main}}) == "z.cpp");
    CHECK(entry_of({{"main.py", "plot()"}, {"z.cpp", "int main() { say(\"ugiok\"); }"}}) ==
          "z.cpp");
    CHECK(entry_of({{"Cargo.toml", ""}, {"src/a.rs", ""}, {"src/main.rs", "fn main() {}"}}) ==
          "src/main.rs");
    CHECK(entry_of({{"index.js", ""}, {"node_modules/a/main.js", ""}}) == "index.js");
    CHECK(entry_of({{"main.py", "train()"},
                    {"play.py", "import ugi\n__main__"},
                    {"ugi.py", "'ugiok'"}}) == "play.py");
    CHECK(entry_of({{"old/main.py", "'ugiok'"}, {"src/player.py", "'ugiok'"}}) == "src/player.py");
    CHECK(entry_of({{"player.rs", "fn main() {}"}, {"spar.py", "'ugiok'"}}) == "player.rs");
}

TEST_CASE_METHOD(Planner, "a doubt is a rejection that says how to settle it") {
    Texts files{{"a.py", ""}, {"src/b.js", ""}};
    CHECK_THAT(entry_of(files), contains("language is not clear") && contains("entry = \"a.py\""));
    CHECK_THAT(entry_of({{"a.c", c_main}, {"b.c", c_main}}), contains("entry point is not clear"));
    CHECK_THAT(entry_of({{"bot.rar", ""}}), contains("no source file") && contains("zip or tar"));

    const auto with = [&](const std::string& manifest) {
        files["sungka.toml"] = manifest;
        return entry_of(files);
    };
    CHECK(with(R"(entry = '.\src\b.js')") == "src/b.js");
    CHECK(with("language = 'Python'") == "a.py");
    CHECK_THAT(with("entry = 'src/c.js'"), contains("did you mean \"src/b.js\""));
    CHECK_THAT(with("entry = '../bot1/a.py'"), contains("not among the files"));
    CHECK_THAT(with("language = 'cobol'"), contains("language must be"));
}

TEST_CASE_METHOD(Planner, "the suggested entry line works wherever the manifest is put") {
    const std::string name = "a \"very\" long name, " + std::string(80, 'g') + ".py";
    const Texts files{{"My Bot/src/" + name, ""}, {"My Bot/src/b.py", ""}, {"README.md", ""}};
    const std::string advice = plan(files).fix;
    for (const std::string folder : {"", "My Bot/", "My Bot/src/"}) {
        Texts fixed = files;
        fixed[folder + "sungka.toml"] = advice.substr(advice.find("entry = "));
        CHECK(folder + entry_of(fixed) == "My Bot/src/" + name);
    }
}

TEST_CASE_METHOD(Planner, "C++ is built from its units, and no name passes for an option") {
    const WordList build = plan({{"main.cpp", "#include \"inline.cpp\"\nint main() {}"},
                                 {"inline.cpp", ""},
                                 {"-o.cpp", ""},
                                 {"trainer.cpp", c_main}})
                               .builds.at(0)
                               .command;
    REQUIRE(build.size() > 3);
    CHECK(WordList(build.end() - 3, build.end()) == WordList{"c++", "./main.cpp", "./-o.cpp"});
}

TEST_CASE_METHOD(Planner, "Java starts at its class, whatever a course system named the file") {
    const BuildPlan renamed = plan({{"cruz_1234_Player-2.java",
                                     "\ufeffpackage ph.edu;\r\nclass Help {}\r\n"
                                     "public class Player { public static void main() {} }"}});
    CHECK(renamed.entry == "Player.java");
    CHECK(renamed.runs.at(0).back() == "ph.edu.Player");
    const std::string main = " { static void main() {} }";
    CHECK(plan({{"Bot.java", "class Bench" + main + "class Bot" + main}}).runs.at(0).back() ==
          "Bot");
    CHECK(
        plan({{"Bot.java", "class Bot { class A {} class Start" + main + '}'}}).runs.at(0).back() ==
        "Bot$Start");
    CHECK_THAT(entry_of({{"Bot.java", "class Bot {}"}}), contains("has no method main"));
}

TEST_CASE_METHOD(Intake, "a host's bad recipe is refused with its file") {
    const auto refusal = [&](const std::string& text) {
        write("languages/mine.toml", "extensions = ['.x']\n" + text);
        write("bot.x", "");
        return refusal_of({"check", "bot.x", "--languages", "languages"});
    };
    CHECK_THAT(refusal(""), contains("mine.toml") && contains("needs extensions and run"));
    CHECK_THAT(refusal("run = 'sh'"), contains("mine.toml:2") && contains("a list"));
    CHECK_THAT(refusal("run = ['sh', '{entyr}']"), contains("did you mean \"{entry}\""));
    CHECK_THAT(refusal("run = ['sh', '-c{entry}']"), contains("a word of its own"));
    CHECK_THAT(refusal("run = ['{entry}']"), contains("cannot begin with"));
    CHECK_THAT(refusal("run = ['./bot']"), contains("there is no build"));
    CHECK_THAT(refusal("rum = ['sh']"), contains("did you mean \"run\""));
}

TEST_CASE_METHOD(Planner, "a bot comes before a deeper one with a more usual name") {
    const std::string bot = "def main(): print('ugiok')";
    CHECK(entry_of({{"agent.py", bot}, {"v1/bot.py", bot}}) == "agent.py");
    CHECK(entry_of({{"player.py", bot}, {"opponents/random/main.py", bot}}) == "player.py");
    CHECK(entry_of({{"player.py", bot}, {"rivals/main.js", "'ugiok'"}}) == "player.py");
    CHECK(entry_of({{"weak.py", bot}, {"src/bot.py", bot}}) == "src/bot.py");
    CHECK(entry_of({{"train.py", "import ai.agent"},
                    {"ai/agent.py", bot},
                    {"ai/main.py", "import agent"}}) == "ai/main.py");
}

TEST_CASE_METHOD(Planner, "org.example is no example, and the only bot is never unused") {
    const std::string bot = "class Bot { static void main() { say(\"ugiok\"); } }";
    const std::string path = "src/main/java/org/example/Bot.java";
    CHECK(entry_of({{path, bot}, {"v1/Bot.java", bot}}) == path);
    CHECK(entry_of({{"example_bot.py", "'ugiok'"}, {"main.py", "plot()"}}) == "example_bot.py");
}

TEST_CASE_METHOD(Planner, "a match runner gives way to the next file, and a bot does not") {
    const std::string runner = "import subprocess\nwait_for('ugiok')";
    CHECK(plan({{"main.py", runner}, {"bot.py", "'ugiok'"}}).second_entry == "bot.py");
    CHECK(entry_of({{"match.py", runner}, {"ai/bot.py", "'ugiok'"}}) == "ai/bot.py");
    CHECK(plan({{"main.py", "'ugiok'"}, {"weak.py", "'ugiok'"}}).second_entry.empty());
}
