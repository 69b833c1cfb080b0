/// Helpers for the few source files that store JSON. It is slow to compile: keep it out of headers.
#pragma once

#include <optional>
#include <type_traits>

#include <nlohmann/json.hpp>
#include <sungka/error.hpp>

#include "arena/model/names.hpp"
#include "arena/model/sandbox_settings.hpp"

namespace sungka::arena {

using nlohmann::json;

inline std::string json_text(const json& value) {
    return value.dump(-1, ' ', false, json::error_handler_t::replace);
}

/// Gives the parsed `text` to `read`, and turns the library's errors into InputError.
template <class Read>
auto read_json(std::string_view text, Read read) {
    try {
        return read(json::parse(text));
    } catch (const json::exception& error) {
        throw InputError(error.what());
    }
}

}  // namespace sungka::arena

namespace nlohmann {

template <class Value>
struct adl_serializer<std::optional<Value>> {
    static void to_json(json& value, const std::optional<Value>& maybe) {
        value = maybe ? json(*maybe) : json();
    }
    static void from_json(const json& value, std::optional<Value>& maybe) {
        maybe = value.is_null() ? std::nullopt : std::optional(value.get<Value>());
    }
};

template <class Count, class Period>
struct adl_serializer<std::chrono::duration<Count, Period>> {
    using Time = std::chrono::duration<Count, Period>;
    static void to_json(json& value, Time time) { value = time.count(); }
    static void from_json(const json& value, Time& time) { time = Time(value.get<Count>()); }
};

template <class Enum>
struct adl_serializer<Enum, std::enable_if_t<std::is_enum_v<Enum>>> {
    static void to_json(json& value, Enum choice) { value = sungka::arena::name_of(choice); }
    static void from_json(const json& value, Enum& choice) {
        choice = sungka::arena::enum_named<Enum>("a stored word", value.get<std::string>());
    }
};

}  // namespace nlohmann

namespace sungka::arena {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(SandboxSettings, memory_mb, processes, shown,
                                                accepted_missing)

}  // namespace sungka::arena
