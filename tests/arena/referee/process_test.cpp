#include <filesystem>

#include "arena/player/transcript.hpp"
#include "arena/process/local_launcher.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/programs.hpp"

using namespace sungka::arena;
using namespace sungka::test;
using namespace std::chrono_literals;

namespace {

std::string output_of(Channel& child) {
    std::string output;
    REQUIRE(eventually([&] {
        const Arrival arrival = child.receive(10ms);
        output += arrival.output;
        return arrival.ended;
    }));
    return output;
}

}  // namespace

TEST_CASE("a write never blocks on a program that does not read") {
    LocalLauncher launcher;
    const auto child = launcher.launch({{"/bin/sleep", "200"}, "/"});
    for (int piece = 0; piece < 100; ++piece) child->send(std::string(100'000, 'x'));
    CHECK_FALSE(child->receive(1ms).ended);
}

TEST_CASE("what a full pipe could not take is sent later") {
    LocalLauncher launcher;
    const auto child = launcher.launch({{"/bin/sh", "-c", "head -c 500000 | wc -c"}, "/"});
    child->send(std::string(500'000, 'x'));
    CHECK(output_of(*child) == "500000\n");
}

TEST_CASE("a child gets none of our descriptors and no changed signal") {
    LocalLauncher launcher;
    const Descriptor inheritable(::dup(STDOUT_FILENO));
    CHECK(output_of(*launcher.launch({{"/bin/ls", "/proc/self/fd"}, "/"})) == "0\n1\n2\n3\n");
    const auto piped = launcher.launch({{"/bin/sh", "-c", "kill -PIPE $$"}, "/"});
    output_of(*piped);
    CHECK_THAT(piped->end().description, contains("signal 13"));
}

TEST_CASE("a flood cannot grow the transcript past its limit") {
    const Scratch scratch;
    Transcript transcript(scratch.path("transcript.log"), Readers::anyone, 10'000);
    for (int line = 0; line < 1000; ++line) {
        transcript.record({"trial", "bot"}, Transcript::Direction::to_bot,
                          std::string(100, 'x') + "\x1b");
    }
    std::uintmax_t size = 0;
    for (const auto& file : std::filesystem::directory_iterator(scratch.path()))
        size += file.file_size();
    CHECK(size <= 20'000);
    CHECK(read_text(scratch.path("transcript.log")).ends_with("x\\x1b\n"));
}
