#include "tests/support/arena.hpp"
#include "tests/support/catch.hpp"

using namespace sungka::test;

TEST_CASE_METHOD(Arena, "a command ends quietly when the reader of its output has gone") {
    expect(0, {"match", "random", "random", "--depth", "1", "--pairs", "200", "--out", "run"});
    const Finished piped =
        Running({"/bin/bash", "-c", R"("$0" export run | head -c 1; exit "${PIPESTATUS[0]}")",
                 built("sungka")},
                path())
            .wait();
    CHECK(piped.status == 141);
    CHECK(piped.errors.empty());
}
