/// Settings as the user wrote them, from flags or from a file. Each records where it was written,
/// so that the same code checks flags and files, and every error names its place.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <type_traits>
#include <vector>

#include "arena/base/errors.hpp"
#include "arena/model/names.hpp"

namespace sungka::arena {

/// Declares a flag. The same name is its key in a TOML file.
struct OptionSpec {
    std::string_view name;
    std::string_view value_name;  ///< empty for a switch
    std::string_view help;
    bool repeats = false;
};

/// Joins single flags and lists of flags into one list.
template <class... Groups>
std::vector<OptionSpec> join_flags(const Groups&... groups) {
    std::vector<OptionSpec> flags;
    const auto append = [&]<class Group>(const Group& group) {
        if constexpr (std::is_same_v<Group, OptionSpec>) {
            flags.push_back(group);
        } else {
            for (const OptionSpec& flag : group) flags.push_back(flag);
        }
    };
    (append(groups), ...);
    return flags;
}

struct Setting {
    std::string key;
    std::vector<std::string> values;
    bool is_list = false;
    std::string place;   ///< "league.toml:7"; empty for a flag
    std::string folder;  ///< what a path in it is relative to; empty for the current folder

    /// "--pairs", or "league.toml:7: pairs".
    std::string label() const;

    /// The one value. Throws InputError for a list.
    const std::string& text() const;
};

/// Keys ignore letter case. Every reader throws InputError for a value that it cannot take.
class Settings {
public:
    std::string name;   ///< of a table, in its parent
    std::string place;  ///< where it begins
    std::vector<Setting> entries;
    std::vector<Settings> tables;

    const Setting* find(std::string_view key) const;
    bool has(std::string_view key) const { return find(key) != nullptr; }

    /// Replaces any setting of the same key.
    void set(Setting setting);
    void remove(std::string_view key);

    std::vector<const Settings*> tables_named(std::string_view table_name) const;

    /// Refuses any other key or table, and suggests the most similar name.
    void allow_only(std::span<const OptionSpec> keys,
                    std::initializer_list<std::string_view> table_names = {}) const;

    bool flag(std::string_view key) const;
    std::optional<std::string> text(std::string_view key) const;
    std::vector<std::string> values(std::string_view key) const;  ///< of a flag that repeats
    std::optional<std::string> path(std::string_view key) const;
    std::optional<long long> number(std::string_view key, long long least, long long most) const;
    std::optional<double> real(std::string_view key, double least, double most) const;

    template <class Enum>
    std::optional<Enum> choice(std::string_view key) const {
        const Setting* setting = find(key);
        if (setting == nullptr) return std::nullopt;
        return enum_named<Enum>(setting->label(), trim(setting->text()));
    }

    /// The result of `parse` on the value's text. Empty if the key is not set.
    template <class Parse>
    auto parsed(std::string_view key, Parse parse) const {
        const Setting* setting = find(key);
        if (setting == nullptr) return std::optional<decltype(parse(setting->text()))>();
        const std::string& value = setting->text();
        return std::optional(at_place(setting->label(), [&] { return parse(value); }));
    }
};

/// Throws InputError about `what` unless `text` is a number from `least` to `most`.
double real_number(std::string_view what, std::string_view text, double least, double most);

}  // namespace sungka::arena
