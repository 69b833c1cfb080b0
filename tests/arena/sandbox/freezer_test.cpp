#include <filesystem>

#include "arena/sandbox/sandbox_launcher.hpp"
#include "tests/arena/sandbox/sandboxed.hpp"

namespace sungka::test {
namespace {

using namespace std::chrono_literals;

/// Whether the program writes anything in about `polls` hundredths of a second.
bool writes_within(arena::Channel& channel, int polls) {
    for (; polls > 0; --polls) {
        if (!channel.receive(10ms).output.empty()) return true;
    }
    return false;
}

}  // namespace

TEST_CASE("A program is still frozen, and its end still seen, after a thousand moves") {
    SKIP_WITHOUT_PROTECTION("freeze");
    arena::SandboxLauncher launcher({}, {});
    const auto channel =
        launcher.launch({{"/bin/sh", "-c",
                          "timeout 120 sh -c 'while sleep .01; do echo; done' & read -r _; exit 7"},
                         "/"});
    for (int move = 0; move < 1000; ++move) {
        channel->freeze();
        channel->thaw();
    }
    REQUIRE(writes_within(*channel, 6000));
    std::string exempt;
    for (const auto& entry : std::filesystem::directory_iterator(launcher.cgroups().unified())) {
        if (entry.path().filename().native().starts_with("job-"))
            exempt += read_text(entry.path() / "cgroup.procs");
    }
    CHECK(std::ranges::count(exempt, '\n') == 1);

    channel->freeze();
    int bursts = 0;  // of lines that were on their way
    while (bursts < 10 && writes_within(*channel, 50)) ++bursts;
    CHECK(bursts < 10);

    channel->thaw();
    CHECK(writes_within(*channel, 6000));
    channel->send("\n");
    REQUIRE(eventually([&] { return channel->has_exited(); }));
    CHECK(channel->end().description == "exited with status 7");
}

}  // namespace sungka::test
