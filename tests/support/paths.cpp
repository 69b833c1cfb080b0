#include "tests/support/paths.hpp"

#include <cstdlib>

namespace sungka::test {

std::string source_path(const std::string& relative) {
    return SUNGKA_SOURCE_DIR "/" + relative;
}

std::string build_path(const std::string& relative) {
    const char* const other_build = std::getenv("SUNGKA_UNDER_TEST");
    return (other_build != nullptr ? other_build : SUNGKA_BUILD_DIR) + ('/' + relative);
}

}  // namespace sungka::test
