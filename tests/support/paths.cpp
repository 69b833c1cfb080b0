#include "tests/support/paths.hpp"

namespace sungka::test {

std::string source_path(const std::string& relative) {
    return SUNGKA_SOURCE_DIR "/" + relative;
}

std::string build_path(const std::string& relative) {
    return SUNGKA_BUILD_DIR "/" + relative;
}

}  // namespace sungka::test
