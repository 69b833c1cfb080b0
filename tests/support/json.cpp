#include "tests/support/json.hpp"

#include <filesystem>
#include <sstream>

#include "tests/support/files.hpp"
#include "tests/support/paths.hpp"

namespace sungka::test {
namespace {

std::string vector_path(const std::string& name) {
    return source_path("../shared/vectors/" + name);
}

}  // namespace

json parse_json(const std::string& text) {
    return json::parse(text);
}

std::vector<json> parse_json_lines(const std::string& text) {
    std::vector<json> rows;
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line);) rows.push_back(parse_json(line));
    return rows;
}

bool have_vectors() {
    return std::filesystem::is_directory(vector_path(""));
}

json vector_document(const std::string& name) {
    return parse_json(read_text(vector_path(name)));
}

std::vector<json> vector_rows(const std::string& name) {
    auto rows = parse_json_lines(read_text(vector_path(name)));
    REQUIRE_FALSE(rows.empty());
    return rows;
}

}  // namespace sungka::test
