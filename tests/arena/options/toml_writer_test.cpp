#include "arena/options/toml_writer.hpp"

#include "arena/options/toml_file.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"

namespace sungka::arena {
namespace {

Settings read_back(const TomlWriter& toml) {
    const test::Scratch scratch;
    return read_toml(scratch.write("file.toml", toml.text()));
}

}  // namespace

TEST_CASE("any key and text are written so that they read back, in order") {
    const std::vector<std::string> texts{"Z",   "a.b",  "two words", "é", "名",  "\"",  "'",
                                         "\\n", "a\tb", "x = 1",     "#", "[t]", "\x7f"};
    TomlWriter toml;
    toml.add_comment("a comment\nkey = 'in it'");
    toml.add("list", texts);
    toml.begin_table("[options]");
    for (const std::string& text : texts) toml.add(text, text + '\n');

    const Settings file = read_back(toml);
    REQUIRE(file.entries.size() == 1);
    CHECK(file.values("list") == texts);
    std::vector<std::string> keys;
    for (const Setting& entry : file.tables.at(0).entries) {
        keys.push_back(entry.key);
        CHECK(entry.text() == entry.key + '\n');
    }
    CHECK(keys == texts);
}

TEST_CASE("a number reads back exactly, and a short one is written short") {
    const double number = GENERATE(0.05, 1.0 / 3, 1e-9, -1e12, 1234567.0, 2592000.001, 0.0);
    TomlWriter toml;
    toml.add("x", number);
    CHECK(read_back(toml).real("x", -1e13, 1e13) == number);
    if (number == 0.05) CHECK(toml.text() == "x = 0.05\n");
}

}  // namespace sungka::arena
