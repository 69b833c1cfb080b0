#include "tests/support/catch.hpp"

#include <cstdlib>
#include <iostream>

namespace sungka::test {

void announce_skip(std::string_view reason) {
    if (std::getenv("CI") != nullptr) FAIL("CI must run every test, but " << reason);
    std::cout << "SKIPPED: " << reason << '\n';
}

}  // namespace sungka::test
