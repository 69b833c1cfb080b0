/// Reads and writes the protocol's messages that have arguments. Unknown words are ignored.
#pragma once

#include <optional>
#include <string>

#include <sungka/search.hpp>

#include "engine/text.hpp"

namespace sungka {

// Each `append_` adds one whole line. Each `parse_` takes the words after the command.

void append_position(std::string& text, const Position& position);

void append_go(std::string& text, const Limits& limits);
Limits parse_go(Words words);

void append_info(std::string& text, const Info& info);
Info parse_info(Words words);

void append_option(std::string& text, const Option& option);
std::optional<Option> parse_option(Words words);

struct OptionSetting {
    std::string name;
    std::string value;

    bool operator==(const OptionSetting&) const = default;
};

void append_setoption(std::string& text, const OptionSetting& setting);
OptionSetting parse_setoption(Words words);

}  // namespace sungka
