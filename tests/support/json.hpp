/// JSON from programs' output, and the expected results that are kept outside the checkout.
#pragma once

#include <string>
#include <vector>

#include <nlohmann/json.hpp>

#include "tests/support/catch.hpp"

namespace sungka::test {

using nlohmann::json;

json parse_json(const std::string& text);
std::vector<json> parse_json_lines(const std::string& text);

bool have_vectors();
json vector_document(const std::string& name);
std::vector<json> vector_rows(const std::string& name);

}  // namespace sungka::test

#define SKIP_WITHOUT_VECTORS() \
    SKIP_UNLESS(sungka::test::have_vectors(), "the folder ../shared/vectors is absent")
