/// Where the tests find the checkout and the programs under test.
#pragma once

#include <string>

namespace sungka::test {

std::string source_path(const std::string& relative);
std::string build_path(const std::string& relative);

}  // namespace sungka::test
