#include "arena/options/settings.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "arena/base/files.hpp"
#include "arena/options/other_arenas.hpp"

namespace sungka::arena {
namespace {

bool is_among(std::string_view word, std::span<const std::string_view> choices) {
    return std::ranges::any_of(
        choices, [&](std::string_view choice) { return equal_ignoring_case(word, choice); });
}

}  // namespace

std::string Setting::label() const {
    return place.empty() ? "--" + key : place + ": " + key;
}

const std::string& Setting::text() const {
    if (is_list) throw InputError(label() + " takes one value, not a list");
    return values.at(0);
}

const Setting* Settings::find(std::string_view key) const {
    for (const Setting& setting : entries) {
        if (equal_ignoring_case(setting.key, key)) return &setting;
    }
    return nullptr;
}

void Settings::set(Setting setting) {
    remove(setting.key);
    entries.push_back(std::move(setting));
}

void Settings::remove(std::string_view key) {
    std::erase_if(entries,
                  [&](const Setting& entry) { return equal_ignoring_case(entry.key, key); });
}

std::vector<const Settings*> Settings::tables_named(std::string_view table_name) const {
    std::vector<const Settings*> found;
    for (const Settings& table : tables) {
        if (equal_ignoring_case(table.name, table_name)) found.push_back(&table);
    }
    return found;
}

void Settings::allow_only(std::span<const OptionSpec> keys,
                          std::initializer_list<std::string_view> table_names) const {
    std::vector<std::string_view> known(table_names);
    for (const OptionSpec& key : keys) known.push_back(key.name);
    const auto require_known = [&](const std::string& key, const std::string& key_place) {
        if (is_among(key, known)) return;
        const auto advice = advice_for(key, keys);
        throw InputError(key_place + ": unknown key " + quote(key) +
                         (advice ? ". " + std::string(*advice) : suggestion(key, known)));
    };
    for (const Setting& setting : entries) {
        require_known(setting.key, setting.place);
        if (is_among(setting.key, table_names))
            throw InputError(setting.label() + " must be a table");
        if (find(setting.key) != &setting) throw InputError(setting.label() + " is given twice");
    }
    for (const Settings& table : tables) {
        require_known(table.name, table.place);
        if (!is_among(table.name, table_names)) {
            throw InputError(table.place + ": " + table.name + " takes a value, not a table");
        }
    }
}

bool Settings::flag(std::string_view key) const {
    const Setting* setting = find(key);
    return setting != nullptr &&
           choice_index(setting->label(), setting->text(), names("true", "false")) == 0;
}

std::optional<std::string> Settings::text(std::string_view key) const {
    const Setting* setting = find(key);
    if (setting == nullptr) return std::nullopt;
    if (setting->text().empty()) throw InputError(setting->label() + " is empty");
    return setting->text();
}

std::vector<std::string> Settings::values(std::string_view key) const {
    const Setting* setting = find(key);
    return setting != nullptr ? setting->values : std::vector<std::string>{};
}

std::optional<std::string> Settings::path(std::string_view key) const {
    auto written = text(key);
    if (!written || find(key)->folder.empty()) return written;
    return absolute_path(*written, find(key)->folder);
}

std::optional<long long> Settings::number(std::string_view key, long long least,
                                          long long most) const {
    const Setting* setting = find(key);
    if (setting == nullptr) return std::nullopt;
    return whole_number(setting->label(), trim(setting->text()), least, most);
}

std::optional<double> Settings::real(std::string_view key, double least, double most) const {
    const Setting* setting = find(key);
    if (setting == nullptr) return std::nullopt;
    return real_number(setting->label(), setting->text(), least, most);
}

double real_number(std::string_view what, std::string_view text, double least, double most) {
    text = trim(text);
    const auto number = to_number<double>(text.starts_with('+') ? text.substr(1) : text);
    if (number && *number >= least && *number <= most) return *number;
    throw InputError(
        fmt::format("{} must be a number from {} to {}, not {}", what, least, most, quote(text)));
}

}  // namespace sungka::arena
