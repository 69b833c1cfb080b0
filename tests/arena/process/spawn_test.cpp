// A program of its own, since it replaces operator new.
#include <pthread.h>
#include <unistd.h>

#include <cstdlib>
#include <new>

#include "arena/process/local_launcher.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/programs.hpp"

using namespace sungka::arena;
using namespace sungka::test;
using namespace std::chrono_literals;

namespace {

bool is_forked_child = false;

}  // namespace

void* operator new(std::size_t size, const std::nothrow_t&) noexcept {
    if (is_forked_child) ::_exit(99);
    return std::malloc(size);
}

void* operator new(std::size_t size) {
    if (void* memory = operator new(size, std::nothrow)) return memory;
    throw std::bad_alloc();
}

void operator delete(void* memory) noexcept {
    std::free(memory);
}

void operator delete(void* memory, std::size_t) noexcept {
    std::free(memory);
}

TEST_CASE("a child allocates nothing between fork and exec") {
    LocalLauncher launcher;
    ::pthread_atfork(nullptr, nullptr, [] { is_forked_child = true; });
    const auto child = launcher.launch({.command = {"/bin/sh", "-c", "exit 3"}, .dir = "/"});
    REQUIRE(eventually([&] { return child->receive(10ms).ended; }));
    CHECK(child->end().description == "exited with status 3");
}
