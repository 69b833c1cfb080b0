#include "protocol/messages.hpp"

#include "protocol/line_buffer.hpp"
#include "tests/support/catch.hpp"

using namespace sungka;
using namespace std::chrono_literals;

namespace {

Words arguments(const std::string& line) {
    Words words(line);
    words.next();
    return words;
}

}  // namespace

TEST_CASE("go round-trips") {
    const Limits limits{
        .time = {900ms, 800ms}, .increment = {10ms, 0ms}, .moves_to_go = 4, .depth = 6};
    std::string line;
    append_go(line, limits);
    CHECK(line == "go p1time 900 p2time 800 p1inc 10 p2inc 0 movestogo 4 depth 6\n");
    CHECK(parse_go(arguments(line)) == limits);
}

TEST_CASE("unknown words and missing numbers are passed over") {
    CHECK(parse_go(Words("ponder depth \t nodes 5 later")) == Limits{.nodes = 5});
    CHECK(parse_info(Words("multipv 1 score cp -50 upperbound string depth 9")) ==
          Info{.score = -50});
}

TEST_CASE("info round-trips") {
    const Info info{.depth = 9, .score = 150, .pv = {1, 7}, .nodes = 81234, .time = 12ms};
    std::string line;
    append_info(line, info);
    CHECK(line == "info depth 9 score cp 150 nodes 81234 time 12 nps 6769500 pv 1 7\n");
    CHECK(parse_info(arguments(line)) == info);
}

TEST_CASE("options of every type round-trip") {
    for (const Option& option :
         {Option::check("Own Book", true), Option::spin("Hash", 16, -1, 1024),
          Option::combo("Style", "very solid", {"wild", "very solid"}),
          Option::string("Weights", "my nets/a.bin"), Option::string("Log", ""),
          Option::button("Clear Hash")}) {
        std::string line;
        append_option(line, option);
        CHECK(parse_option(arguments(line)) == option);
    }
    CHECK_FALSE(parse_option(Words("name Hash")));
}

TEST_CASE("option names hold spaces and ignore case") {
    Options options;
    options.add(Option::spin("Move Overhead", 10, 0, 100));
    const OptionSetting setting = parse_setoption(Words("name  move \t OVERHEAD value 30"));
    options.set(setting.name, setting.value);
    CHECK(options.number("Move Overhead") == 30);
    CHECK_THROWS_WITH(options.set("Move Overhead", "101"), contains("from 0 to 100"));
    CHECK_THROWS_WITH(options.set("MoveOverhead", "1"), contains("did you mean"));
}

TEST_CASE("a string option can be emptied") {
    std::string line;
    append_setoption(line, {"Book", ""});
    CHECK(line == "setoption name Book value\n");
    for (const char* words : {"name Book value", "name Book value \r", "name Book value <empty>"}) {
        CHECK(parse_setoption(Words(words)) == OptionSetting{"Book", ""});
    }
}

TEST_CASE("lines are cut wherever the pieces fall") {
    LineBuffer buffer(8);
    buffer.add("one\r\ntw");
    CHECK(buffer.next_line() == "one");
    CHECK_FALSE(buffer.next_line());
    buffer.add("o\n12345678\r");
    CHECK(buffer.next_line() == "two");
    CHECK_FALSE(buffer.next_line());
    buffer.add("\n");
    CHECK(buffer.next_line() == "12345678");
    CHECK_FALSE(buffer.take_overflow());
}

TEST_CASE("a line past the limit is dropped whole") {
    LineBuffer buffer(8);
    buffer.add("123456789");
    CHECK_FALSE(buffer.next_line());
    CHECK(buffer.take_overflow());
    buffer.add("rest\nnext\n");
    CHECK(buffer.next_line() == "next");
}
