#include <algorithm>
#include <filesystem>

#include "tests/arena/sandbox/sandboxed.hpp"
#include "tests/arena/submission/intake.hpp"

using namespace sungka::test;
namespace fs = std::filesystem;

namespace {

std::string with_crlf(const std::string& text) {
    std::string saved;
    for (const char letter : text) saved += letter == '\n' ? "\r\n" : std::string(1, letter);
    return saved;
}

/// A host's language, in which each submission's build.sh is its build.
struct Scripted : Intake {
    Scripted() {
        write("languages/scripted.toml",
              "extensions = ['bot']\nbuild = ['sh', 'build.sh']\nrun = ['python3', '{entry}']\n");
    }

    std::string build_log(int status, const std::string& script, const Command& flags = {}) const {
        folder_of("mine", {{"a.bot", tiny_bot()}, {"build.sh", script}});
        return all_said(
            finding(check(status, "mine", Command{"--languages", "languages"} + flags), "build"));
    }
};

}  // namespace

// The starters' tests try folders of several files.
TEST_CASE_METHOD(Intake, "each shipped recipe builds and runs one file, as Windows saves it") {
    SKIP_WITHOUT_PROTECTION("files");
    const Texts extensions{{"c", "c"},       {"cpp", "cpp"},       {"python", "py"},
                           {"java", "java"}, {"javascript", "js"}, {"rust", "rs"}};
    for (const auto& entry : extensions) {
        const std::string name = "Niña's bot (1)." + entry.second;
        const std::string source = entry.second == "py"    ? tiny_bot()
                                   : entry.second == "cpp" ? mock_source("tiny.c")
                                                           : mock_source("tiny." + entry.second);
        write(name, "\ufeff" + with_crlf(source));
        const json report = check(0, name);
        CHECK(report["language"] == entry.first);
        CHECK(report["name"] == "Niña's bot (1)");
    }
    const fs::directory_iterator shipped(source_path("configs/languages"));
    const auto is_recipe = [](const fs::path& file) { return file.extension() == ".toml"; };
    CHECK(std::count_if(shipped, {}, is_recipe) == std::ssize(extensions));
}

TEST_CASE_METHOD(Intake, "a zip from a Mac is played from its entry, beside its own data") {
    SKIP_WITHOUT_PROTECTION("files");
    archive_of("Ana Peña.zip",
               {{"my bot/sungka.toml", "alias = 'Sigay Slayer'\r\nentry = 'sísid.py'\r\n"},
                {"my bot/main.py", "raise SystemExit"},
                {"my bot/si\u0301sid.py", "exec(open('data/loop.txt').read())"},
                {"my bot/data/loop.txt", tiny_bot()},
                {"__MACOSX/my bot/._main.py", "x"}});
    const json report = check(0, "Ana Peña.zip");
    CHECK(report["name"] == "Ana Peña");
    CHECK(report["alias"] == "Sigay Slayer");
}

TEST_CASE_METHOD(Intake, "what does not compile fails with the compiler's words") {
    SKIP_WITHOUT_PROTECTION("files");
    const Texts broken{{"a.c", "int main() { return oops; }"}, {"a.py", "oops oops"}};
    for (const auto& entry : broken) {
        write(entry.first, entry.second);
        const json report = check(1, entry.first);
        CHECK(report["checks"].size() == 2);
        CHECK_THAT(all_said(finding(report, "build")),
                   contains("does not build") && contains("oops") && !contains(path()));
    }
    CHECK_THAT(all_said(finding(check(1, archive_of("a.zip", {{"a.pdf", ""}})), "intake")),
               contains("no source file"));
}

TEST_CASE_METHOD(Scripted, "a build is cached by its contents and its recipe") {
    SKIP_WITHOUT_PROTECTION("files");
    const std::string script = "cat /proc/sys/kernel/random/uuid";
    const std::string first = build_log(0, script);
    CHECK_THAT(first, !contains("cache"));
    CHECK(build_log(0, script) == first + "\n(from the cache)");

    archive_of("other.zip", {{"wrap/a.bot", tiny_bot()}, {"wrap/build.sh", script}});
    CHECK(all_said(finding(check(0, "other.zip", {"--languages", "languages"}), "build")) ==
          first + "\n(from the cache)");

    const fs::path entry = fs::directory_iterator(path("cache"))->path();
    fs::resize_file(entry, fs::file_size(entry) - 1);
    CHECK_THAT(build_log(0, script), !contains("cache"));

    CHECK_THAT(build_log(0, script + '\n'), !contains("cache"));
    write("languages/scripted.toml",
          "extensions = ['bot']\nbuild = ['sh', '-e', 'build.sh']\nrun = ['python3', '{entry}']\n");
    CHECK_THAT(build_log(0, script), !contains("cache"));
}

TEST_CASE_METHOD(Scripted, "the build cache keeps to its size, and to its own files") {
    SKIP_WITHOUT_PROTECTION("files");
    const std::string users = write("cache/" + std::string(64, 'a'), std::string(2 << 20, 'x'));
    const auto was_cached = [&](const std::string& name) {
        return build_log(0, "head -c 400000 /dev/zero > " + name, {"--build-cache-mb", "1"})
            .ends_with("(from the cache)");
    };
    CHECK_FALSE(was_cached("first"));
    CHECK_FALSE(was_cached("second"));
    CHECK(was_cached("first"));
    CHECK_FALSE(was_cached("third"));
    CHECK(was_cached("first"));
    CHECK_FALSE(was_cached("second"));
    CHECK(fs::exists(users));
}

TEST_CASE_METHOD(Scripted, "a build sees nothing of the host's, and leaves no link") {
    SKIP_WITHOUT_PROTECTION("files");
    const std::string secret = write("secret", "the answers");
    fs::permissions(path(), fs::perms{0755});
    const std::string log = build_log(1, "cat '" + secret + "'");
    CHECK_THAT(log, contains("No such file") && !contains("the answers"));

    // If the link were kept, the bot would be whole.
    folder_of("mine", {{"real.txt", tiny_bot()}});
    folder_of("mine", {{"a.bot", ""}, {"build.sh", "ln -sf real.txt a.bot"}});
    CHECK_THAT(all_said(finding(check(1, "mine", {"--languages", "languages"}), "handshake")),
               contains("No such file"));
}

TEST_CASE_METHOD(Scripted, "a build is held to its limits of time and room") {
    SKIP_WITHOUT_PROTECTION("files");
    CHECK_THAT(build_log(1, "sleep 200", {"--build-timeout", "0.3"}), contains("took longer than"));
    CHECK_THAT(build_log(1, "head -c 70M /dev/zero > big", {"--submission-mb", "1"}),
               contains("No space left"));
}

TEST_CASE_METHOD(Scripted, "a build is held to its limit of memory") {
    SKIP_WITHOUT_PROTECTION("memory");
    CHECK_THAT(build_log(1, "python3 -c 'b\"x\" * 200_000_000'", {"--build-memory-mb", "64"}),
               contains("memory"));
}

TEST_CASE_METHOD(Intake, "a missing or broken compiler is the host's error, and no rejection") {
    SKIP_WITHOUT_PROTECTION("files");
    write("ana.c", "this would not compile");
    const auto error_with = [&](const std::string& lines) {
        write("languages/c.toml", "title = 'C'\nextensions = ['.c']\nrun = ['./a']\n" + lines);
        const Finished finished = expect(2, {"check", "ana.c", "--languages", "languages"});
        CHECK(finished.output.empty());
        return finished.errors;
    };
    CHECK_THAT(error_with("build = ['absent-cc', '{units}']"),
               contains("\"ana\" is in C, but the sandbox has no absent-cc"));
    CHECK_THAT(error_with("build = ['gcc', '{units}']\nprobe = ['gcc', '--no-such-flag']"),
               contains("gcc exited with status 1 in the sandbox") && contains("--sandbox-show"));
}

TEST_CASE_METHOD(Intake, "a contest's file gives check its rules, limits and languages") {
    SKIP_WITHOUT_PROTECTION("files");
    write("course/contest.toml",
          "submissions = 'in'\nrules = 'arcadia'\ntc = '1+0.01'\nsubmission-mb = 1\n"
          "languages = 'extra'\n[limits]\nmemory-mb = 256\n[[bot]]\ncommand = 'greedy'\n");
    write("course/extra/snake.toml", "extensions = ['.snake']\nrun = ['python3', '{entry}']\n");
    write("a.snake", tiny_bot());
    const json report = check(0, "a.snake", {"--contest", "course/contest.toml"});
    CHECK(report["language"] == "snake");
    CHECK(finding(report, "burnt holes")["result"] != "failed");

    write("b.snake", std::string(2 << 20, '#'));
    CHECK_THAT(
        all_said(finding(check(1, "b.snake", {"--contest", "course/contest.toml"}), "intake")),
        contains("more than 1 MiB"));
}
