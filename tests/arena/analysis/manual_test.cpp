#include <sstream>

#include "tests/support/arena.hpp"
#include "tests/support/paths.hpp"

namespace sungka::test {
namespace {

struct CodeBlock {
    std::string language;
    std::vector<std::string> lines;
};

std::vector<CodeBlock> code_blocks_of(const std::string& page) {
    std::vector<CodeBlock> blocks;
    std::istringstream text(read_text(source_path(page)));
    bool is_inside = false;
    for (std::string line; std::getline(text, line);) {
        if (line.starts_with("```")) {
            is_inside = !is_inside;
            if (is_inside) blocks.push_back({line.substr(3)});
        } else if (is_inside) {
            blocks.back().lines.push_back(line);
        }
    }
    return blocks;
}

/// Each line must come in `text` after the one before it. A line `...` stands for anything.
void require_lines_in(std::string text, const std::vector<std::string>& lines) {
    for (const std::string& line : lines) {
        if (line == "...") continue;
        REQUIRE_THAT(text, contains(line));
        text.erase(0, text.find(line) + line.size());
    }
}

}  // namespace

TEST_CASE_METHOD(Arena, "The manual leads from a lost match to the starter's faulty line") {
    const std::vector<CodeBlock> blocks = code_blocks_of("docs/write-a-bot/why-it-lost.md");
    REQUIRE(blocks.size() > 10);
    const std::string programs = "PATH='" + build_path("bin") + "':/usr/bin:$PATH; ";
    std::string output;
    for (const auto& [language, lines] : blocks) {
        if (language.empty()) require_lines_in(output, lines);
        if (language == "python") require_lines_in(read_text(path("mybot/sungka.py")), lines);
        if (language != "sh") continue;
        output.clear();
        for (const std::string& command : lines) {
            const Finished finished = Running({"sh", "-c", programs + command}, path()).wait();
            CAPTURE(command, finished.errors);
            REQUIRE(finished.status == (command.starts_with("sungka suite") ? 1 : 0));
            output += finished.output;
        }
    }
    CHECK(read_text(path("mybot/sungka.py")) ==
          read_text(source_path("bots/starters/python/sungka.py")));
}

}  // namespace sungka::test
