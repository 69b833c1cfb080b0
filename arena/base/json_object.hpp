/// Builds one JSON object for output, so that callers need not compile the JSON library.
#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "engine/text.hpp"

namespace sungka::arena {

class JsonObject {
public:
    /// `text` is what `text()` gave for an object.
    static JsonObject from_text(std::string_view text) {
        JsonObject object;
        object.fields_ = text.substr(1, text.size() - 2);
        return object;
    }

    /// `value` is a number, a bool, text, a JsonObject, or an optional or a list of those.
    template <class Value>
    JsonObject& add(std::string_view key, const Value& value) {
        if (!fields_.empty()) fields_ += ',';
        append_text(key);
        fields_ += ':';
        append(value);
        return *this;
    }

    /// Adds every field of `other`.
    JsonObject& merge(const JsonObject& other) {
        if (!fields_.empty() && !other.fields_.empty()) fields_ += ',';
        fields_ += other.fields_;
        return *this;
    }

    std::string text() const { return '{' + fields_ + '}'; }
    std::string line() const { return text() + '\n'; }

private:
    template <class Value>
    void append(const Value& value) {
        if constexpr (std::same_as<Value, JsonObject>) {
            fields_ += value.text();
        } else if constexpr (std::same_as<Value, bool>) {
            fields_ += value ? "true" : "false";
        } else if constexpr (std::integral<Value>) {
            append_number(fields_, value);
        } else if constexpr (std::floating_point<Value>) {
            append_fraction(value);
        } else if constexpr (std::convertible_to<Value, std::string_view>) {
            append_text(value);
        } else if constexpr (requires { value.has_value(); }) {
            value ? append(*value) : void(fields_ += "null");
        } else {
            fields_ += '[';
            for (const auto& item : value) {
                if (fields_.back() != '[') fields_ += ',';
                append(item);
            }
            fields_ += ']';
        }
    }

    void append_text(std::string_view text);
    void append_fraction(double number);

    std::string fields_;
};

}  // namespace sungka::arena
