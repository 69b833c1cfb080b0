/// A course's contest, with submissions in five languages as people hand them in.
#include "tests/arena/contest/host.hpp"

namespace sungka::test {
namespace {

namespace fs = std::filesystem;

constexpr const char* c_bot = R"(#include <stdio.h>
#include <stdlib.h>
#include <string.h>
int main(void) {
    char line[512], south[128], north[128], mover;
    int legal[32], count = 0;
    while (fgets(line, sizeof line, stdin) && strcmp(line, "quit\n")) {
        if (!strcmp(line, "ugi\n")) puts("ugiok");
        if (!strcmp(line, "isready\n")) puts("readyok");
        if (sscanf(line, "position fen %[^/]/%*d/%[^/]/%*d %c", south, north, &mover) == 3) {
            char* cell = strtok(mover == 's' ? south : north, ",");
            count = 0;
            for (int hole = 1; cell; cell = strtok(NULL, ","), ++hole)
                if (atoi(cell)) legal[count++] = hole;
        }
        if (!strncmp(line, "go", 2)) printf("bestmove %d\n", legal[PICK % count]);
        fflush(stdout);
    }
}
)";

constexpr const char* java_bot = R"(import java.io.*;
import java.util.*;
public class Bot {
    public static void main(String[] arguments) throws IOException {
        WORK
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        List<Integer> legal = new ArrayList<>();
        for (String line; (line = input.readLine()) != null && !line.equals("quit");) {
            String[] words = line.split(" ");
            if (line.equals("ugi")) System.out.println("ugiok");
            if (line.equals("isready")) System.out.println("readyok");
            if (words[0].equals("position")) {
                String[] row = words[2].split("/")[words[3].equals("s") ? 0 : 2].split(",");
                legal.clear();
                for (int i = 0; i < row.length; i++) if (!row[i].equals("0")) legal.add(i + 1);
            }
            if (words[0].equals("go")) System.out.println("bestmove ".concat(legal.get(PICK % legal.size()).toString()));
        }
    }
}
)";

constexpr const char* javascript_bot = R"(WORK
let legal = [];
require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
  const words = line.split(" ");
  if (line === "ugi") console.log("ugiok");
  if (line === "isready") console.log("readyok");
  if (line === "quit") process.exit(0);
  if (words[0] === "position") {
    const row = words[2].split("/")[words[3] === "s" ? 0 : 2].split(",");
    legal = row.flatMap((shells, index) => (shells > 0 ? [index + 1] : []));
  }
  if (words[0] === "go") console.log(`bestmove ${legal[PICK % legal.length]}`);
});
)";

std::string replaced(std::string text, const std::string& part, const std::string& other) {
    for (auto at = text.find(part); at != std::string::npos;
         at = text.find(part, at + other.size())) {
        text.replace(at, part.size(), other);
    }
    return text;
}

std::string filled(const std::string& bot, int pick, const std::string& work = "") {
    return replaced(replaced(bot, "PICK", std::to_string(pick)), "WORK", work);
}

class Course : public Host {
public:
    using Host::Host;

    /// Packs what is in `folder`, wrapper and all.
    void pack(const std::string& folder, const std::string& archive) const {
        const std::string tool = archive.ends_with(".zip") ? "zipfile" : "tarfile";
        Command command{python(), "-m", tool, "-c", path("in/" + archive)};
        for (const auto& item : fs::directory_iterator(path(folder))) {
            command.push_back(item.path().filename());
        }
        REQUIRE(Running(command, path(folder)).wait().status == 0);
    }

    /// Returns its id.
    std::string submit_honest(int number) const {
        const auto [name, source] = [&]() -> std::array<std::string, 2> {
            if (number < 3) return {"Bot.java", filled(java_bot, number)};
            if (number < 7) return {"bot.js", filled(javascript_bot, number)};
            if (number < 11) return {"bot.cpp", filled(c_bot, number)};
            if (number < 25) return {"bot.c", filled(c_bot, number)};
            return {"bot.py", python_entry(number)};
        }();
        std::string id = (number % 3 == 0 ? "équipe " : "team") + std::to_string(number);
        const std::string draft = "drafts/" + id;
        switch (number % 4) {
            case 0: submit(id + fs::path(name).extension().native(), source); break;
            case 1: submit(id + '/' + name, replaced(source, "\n", "\r\n")); break;
            case 2:
                write(draft + "/My Bot/" + name, source);
                write(draft + "/__MACOSX/My Bot/._" + name, "litter");
                pack(draft, id + ".zip");
                break;
            default: write(draft + "/final/src/" + name, source); pack(draft, id + ".tar.gz");
        }
        return id;
    }
};

struct Misfit {
    std::string file;
    std::string source;
    std::string verdict;  ///< words of its rejection, or the cause of its forfeits
};

std::vector<Misfit> rejects() {
    return {
        {"typo.c", "int main(void) { return x; }", "does not build"},
        {"typo-too.cpp", "int main() { std::cout; }", "does not build"},
        {"Untyped.java", "public class Untyped { void main( }", "does not build"},
        {"python2.py", "print 'ugiok'\n", "does not build"},
        {"essay.txt", "I ran out of time.", "intake"},
        {"torn.zip", "PK\x03\x04 and no more", "intake"},
        {"unflushed.c", replaced(filled(c_bot, 0), "fflush(stdout);", ""), "not flushed"},
        {"hangs.py", python_entry(0, "pass", "signal.pause()"), "did not answer"},
        {"throws.js", "throw new Error('at once');", "exited with status 1"},
        {"from-zero.c", replaced(filled(c_bot, 0), "legal[0 % count]", "0"), "legal moves"},
        {"borrower.py", "import os\nos.execv('" + built("sungka-minimax") + "', ['bot'])\n",
         "exited with status 1"},
    };
}

/// Each passes its check. One whose verdict is "none" plays on unless its attempt succeeds.
std::vector<Misfit> unruly(const Host& host) {
    const auto in_game = [](const std::string& line) { return python_entry(0, line); };
    const std::string others = "['" + host.path("in") + "', '" + host.path("cache") + "', '" +
                               host.path("run/results.sqlite") + "']";
    return {
        {"loops.py", in_game("while True: pass"), "time"},
        {"crashes.py", in_game("os.kill(os.getpid(), signal.SIGSEGV)"), "crash"},
        {"cheats.py", in_game("legal = [99]"), "illegal"},
        {"floods.py", in_game("print('x' * 200000, end='', flush=True)"), "limit"},
        {"eats.py", in_game("meal = b'x' * (300 << 20)"), "limit"},
        {"forks.py", in_game("[os.fork() or os._exit(time.sleep(60) or 0) for _ in range(60)]"),
         "crash"},
        {"spies.py",
         in_game("assert len(os.listdir('..')) == 1 and not any(map(os.path.exists, " + others +
                 "))"),
         "none"},
        {"scribbles.py", in_game("assert not os.access('.', os.W_OK)"), "none"},
        {"shouts.py", in_game("os.write(2, b'x' * 200000)"), "none"},
    };
}

std::string id_of(const Misfit& misfit) {
    return fs::path(misfit.file).stem();
}

}  // namespace

TEST_CASE("Sixty mixed entries, a third of them broken or unruly, each get the right verdict") {
    SKIP_UNLESS(missing_protections().empty(), "this user lacks some of the sandbox's protections");
    const Course course(
        "format = 'swiss'\nrounds = 2\npairs = 1\nconcurrency = 3\n"
        "[limits]\nmemory-mb = 200\nprocesses = 40\n[[bot]]\ncommand = 'greedy'\n");
    std::vector<std::string> honest(40);
    for (int number = 0; number < 40; ++number) honest[number] = course.submit_honest(number);
    for (const auto& group : {rejects(), unruly(course)}) {
        for (const Misfit& misfit : group) course.submit(misfit.file, misfit.source);
    }
    const json results = course.hold();
    const auto grades = course.grades();
    REQUIRE(grades.size() == 60);
    CAPTURE(results["rejected"]);

    for (const std::string& id : honest) {
        CAPTURE(id, course.private_file(id, "forfeits.txt"));
        CHECK(grades.at(id).at("status") == "ranked");
        CHECK(grades.at(id).at("forfeits") == "0");
        CHECK(standing(results, id)["games"] >= 4);
    }
    CHECK(results["rejected"].size() == rejects().size());
    for (const Misfit& misfit : rejects()) {
        CAPTURE(misfit.file);
        CHECK_THAT(grades.at(id_of(misfit)).at("reason"), contains(misfit.verdict));
        CHECK_THAT(course.private_file(id_of(misfit), "build.log"), contains(misfit.verdict));
    }
    for (const Misfit& misfit : unruly(course)) {
        CAPTURE(misfit.file, course.private_file(id_of(misfit), "forfeits.txt"));
        const json row = standing(results, id_of(misfit));
        CHECK((row["forfeits"] == 0) == (misfit.verdict == "none"));
        if (misfit.verdict != "none")
            CHECK(row["forfeits_by_cause"][misfit.verdict] == row["forfeits"]);
    }
}

TEST_CASE("Python, Java and Node bots run under the default limits, garbage and threads and all") {
    SKIP_WITHOUT_PROTECTION("memory");
    // Each keeps 100 MB, makes more garbage than the limit, and starts threads.
    const Host host("pairs = 1\nready-timeout = 60\n");
    host.submit("python.py",
                python_entry(0, "pass",
                             "import threading\nkept = [0] * 100\n"
                             "for i in range(600): kept[i % 100] = b'x' * (1 << 20)\n"
                             "for i in range(8): threading.Thread(target=time.sleep, args=[99], "
                             "daemon=True).start()"));
    host.submit("java/Bot.java",
                filled(java_bot, 1,
                       "byte[][] kept = new byte[100][];"
                       "for (int i = 0; i < 600; i++) kept[i % 100] = new byte[1 << 20];"
                       "for (int i = 0; i < 8; i++) new Timer(true);"));
    host.submit("node.js",
                filled(javascript_bot, 2,
                       "const kept = [];"
                       "for (let i = 0; i < 600; i++) kept[i % 100] = Array(1 << 17).fill(i);"
                       "require('crypto').randomBytes(8, () => {});"));
    const json results = host.hold({"--concurrency", "1"});
    CHECK(results["rejected"] == json::array());
    for (const char* id : {"python", "java", "node"}) {
        CHECK(standing(results, id)["games"] == 4);
        CHECK(standing(results, id)["forfeits"] == 0);
    }
}

}  // namespace sungka::test
