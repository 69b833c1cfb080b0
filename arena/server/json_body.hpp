/// A request's JSON object.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <variant>

namespace sungka::arena {

/// Every function throws Refusal for what it cannot take.
class JsonBody {
public:
    /// An empty text is an empty object. Any key but these is refused.
    JsonBody(std::string_view text, std::initializer_list<std::string_view> keys);

    bool has(const std::string& key) const { return values_.contains(key); }
    bool is_null(const std::string& key) const;

    std::string text(const std::string& key) const;
    bool flag(const std::string& key) const;
    std::int64_t number(const std::string& key, std::int64_t least = 0,
                        std::int64_t most = INT64_MAX) const;

private:
    /// The first kind stands for a list, an object or a fraction, which no route takes.
    using Value = std::variant<std::monostate, std::nullptr_t, bool, std::int64_t, std::string>;

    template <class Kind>
    Kind get(const std::string& key, const char* kind) const;

    std::map<std::string, Value> values_;
};

}  // namespace sungka::arena
