/// The options that a bot lists, and their current values.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace sungka {

struct Option {
    enum class Type : std::uint8_t { check, spin, combo, string, button };

    std::string name;
    Type type = Type::string;
    std::string value;  ///< the default, until it is set
    std::int64_t min = INT64_MIN;
    std::int64_t max = INT64_MAX;
    std::vector<std::string> choices;

    static Option check(std::string name, bool value);
    static Option spin(std::string name, std::int64_t value, std::int64_t min, std::int64_t max);
    static Option combo(std::string name, std::string value, std::vector<std::string> choices);
    static Option string(std::string name, std::string value);
    static Option button(std::string name);

    /// Checks `text` and returns it in standard spelling. Throws InputError if it is not valid
    /// here.
    std::string accept(std::string_view text) const;

    bool operator==(const Option&) const = default;
};

/// Names ignore letter case. Asking for a name that is not listed throws InputError.
class Options {
public:
    /// Replaces any option of the same name.
    void add(Option option);

    /// Null if there is none of that name.
    const Option* find(std::string_view name) const;

    const Option& at(std::string_view name) const;
    const std::vector<Option>& all() const { return options_; }

    const Option& set(std::string_view name, std::string_view value);

    const std::string& text(std::string_view name) const { return at(name).value; }
    bool flag(std::string_view name) const { return text(name) == "true"; }
    std::int64_t number(std::string_view name) const;

private:
    std::vector<Option> options_;
};

}  // namespace sungka
