#include "arena/options/toml_file.hpp"

#include <algorithm>
#include <sstream>

#include <fmt/core.h>
#include <toml++/toml.h>

#include "arena/base/files.hpp"

namespace sungka::arena {
namespace {

constexpr std::size_t largest_file = mebibyte;
constexpr std::size_t longest_line = 16 * kibibyte;
constexpr int deepest_nesting = 8;

class Reader {
public:
    explicit Reader(const std::string& path) : path_(path), folder_(absolute_path(path)) {
        folder_.erase(folder_.rfind('/') + 1);
    }

    Settings read(const toml::table& table, std::string name, int depth) const {
        Settings settings{.name = std::move(name), .place = place_of(table.source())};
        if (depth > deepest_nesting) {
            throw InputError(fmt::format("{}: tables are nested more than {} deep", settings.place,
                                         deepest_nesting));
        }
        for (const auto& [key, node] : in_file_order(table)) {
            const toml::array* list = node->as_array();
            if (node->is_table()) {
                settings.tables.push_back(read(*node->as_table(), key, depth + 1));
            } else if (node->is_array_of_tables()) {
                for (const toml::node& item : *list) {
                    settings.tables.push_back(read(*item.as_table(), key, depth + 1));
                }
            } else {
                Setting setting{key, {}, list != nullptr, place_of(node->source()), folder_};
                if (list == nullptr) {
                    setting.values = {text_of(*node, setting)};
                } else {
                    for (const toml::node& item : *list)
                        setting.values.push_back(text_of(item, setting));
                }
                settings.entries.push_back(std::move(setting));
            }
        }
        return settings;
    }

    std::string place_of(const toml::source_region& source) const {
        return fmt::format("{}:{}", path_, source.begin.line);
    }

private:
    using Entry = std::pair<std::string, const toml::node*>;

    static std::vector<Entry> in_file_order(const toml::table& table) {
        std::vector<Entry> entries;
        for (const auto& [key, node] : table) entries.emplace_back(key.str(), &node);
        std::ranges::sort(entries, [](const Entry& left, const Entry& right) {
            return left.second->source().begin < right.second->source().begin;
        });
        return entries;
    }

    static std::string text_of(const toml::node& node, const Setting& setting) {
        if (const auto* text = node.as_string()) return text->get();
        if (const auto* whole = node.as_integer()) return std::to_string(whole->get());
        if (const auto* real = node.as_floating_point()) return fmt::format("{}", real->get());
        if (const auto* truth = node.as_boolean()) return truth->get() ? "true" : "false";
        std::ostringstream date;
        if (node.is_date_time() || node.is_date() || node.is_time()) date << toml::node_view(node);
        if (!date.view().empty()) return date.str();
        throw InputError(setting.label() + " takes text, a number, a date, true or false");
    }

    std::string path_;
    std::string folder_;
};

}  // namespace

Settings read_toml(const std::string& path) {
    std::string text;
    read_lines(path, largest_file, longest_line,
               [&](std::string_view line) { (text += line) += '\n'; });
    const Reader reader(path);
    try {
        Settings settings = reader.read(toml::parse(text), "", 0);
        settings.place = path;
        return settings;
    } catch (const toml::parse_error& error) {
        throw InputError(reader.place_of(error.source()) + ": " + std::string(error.description()));
    }
}

Moment parse_moment(std::string_view text) {
    std::optional<toml::date_time> read;
    try {
        read = toml::parse("time = " + std::string(text))["time"].value<toml::date_time>();
    } catch (const toml::parse_error&) {
        // The error below shows the form.
    }
    if (!read || !read->offset || text.find_first_of("#\n") != std::string_view::npos) {
        throw InputError(
            "it must be a date and a time with an offset, as in 2027-03-01T23:59:00+08:00, not " +
            quote(text));
    }
    using namespace std::chrono;
    const auto& [date, time, offset] = *read;
    return sys_days(year(date.year) / date.month / date.day) + hours(time.hour) +
           minutes(time.minute - offset->minutes) + seconds(time.second) +
           floor<milliseconds>(nanoseconds(time.nanosecond));
}

}  // namespace sungka::arena
