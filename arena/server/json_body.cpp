#include "arena/server/json_body.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "arena/contest/hosted/refusal.hpp"
#include "engine/text.hpp"

namespace sungka::arena {

JsonBody::JsonBody(std::string_view text, std::initializer_list<std::string_view> keys) {
    if (trim(text).empty()) return;
    const nlohmann::json object = nlohmann::json::parse(text, nullptr, false);
    if (!object.is_object()) throw Refusal("the body must be a JSON object");
    for (const auto& [key, given] : object.items()) {
        if (std::ranges::count(keys, key) == 0)
            throw Refusal("there is no field " + quote(key) + " here" + suggestion(key, keys));
        Value& value = values_[key];
        if (given.is_null()) value = nullptr;
        if (given.is_boolean()) value = given.get<bool>();
        if (given.is_number_integer()) value = given.get<std::int64_t>();
        if (given.is_string()) value = given.get<std::string>();
    }
}

bool JsonBody::is_null(const std::string& key) const {
    return has(key) && std::holds_alternative<std::nullptr_t>(values_.at(key));
}

template <class Kind>
Kind JsonBody::get(const std::string& key, const char* kind) const {
    if (!has(key)) throw Refusal("the body lacks the field " + quote(key));
    if (const Kind* value = std::get_if<Kind>(&values_.at(key))) return *value;
    throw Refusal(fmt::format("{} must be {}", quote(key), kind));
}

std::string JsonBody::text(const std::string& key) const {
    return get<std::string>(key, "text");
}

bool JsonBody::flag(const std::string& key) const {
    return get<bool>(key, "true or false");
}

std::int64_t JsonBody::number(const std::string& key, std::int64_t least, std::int64_t most) const {
    const auto value = get<std::int64_t>(key, "a whole number");
    if (value < least || value > most)
        throw Refusal(fmt::format("{} must be from {} to {}", quote(key), least, most));
    return value;
}

}  // namespace sungka::arena
