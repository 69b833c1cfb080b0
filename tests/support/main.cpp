#include <csignal>

#if __has_include(<catch2/catch_session.hpp>)
#include <catch2/catch_session.hpp>
#else
#define CATCH_CONFIG_RUNNER
#include <catch2/catch.hpp>
#endif

int main(int argc, char** argv) {
    std::signal(SIGPIPE, SIG_IGN);  // as any program that starts bots must
    return Catch::Session().run(argc, argv);
}
