/// A format's settings as one JSON object in the plan. It is slow to compile: keep it out of
/// headers.
#pragma once

#include "arena/base/errors.hpp"
#include "arena/model/json_forms.hpp"
#include "arena/model/plan.hpp"

namespace sungka::arena {

/// Empty if the plan has no such key. Throws InputError if its value is damaged.
template <class Value>
std::optional<Value> stored_settings(const Plan& plan, const std::string& key) {
    const auto stored = plan.format_settings.find(key);
    if (stored == plan.format_settings.end()) return std::nullopt;
    return at_place("the plan's " + key + " is damaged", [&] {
        return read_json(stored->second, [](const json& value) { return value.get<Value>(); });
    });
}

}  // namespace sungka::arena
