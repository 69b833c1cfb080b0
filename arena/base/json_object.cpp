#include "arena/base/json_object.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

namespace sungka::arena {

void JsonObject::append_text(std::string_view text) {
    // Keys and positions are nearly all of an export, and need no escapes.
    const auto plain = [](char letter) {
        return letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\';
    };
    if (std::ranges::all_of(text, plain)) {
        ((fields_ += '"') += text) += '"';
    } else {
        fields_ +=
            nlohmann::json(text).dump(-1, ' ', true, nlohmann::json::error_handler_t::replace);
    }
}

void JsonObject::append_fraction(double number) {
    fields_ += nlohmann::json(number).dump();
}

}  // namespace sungka::arena
