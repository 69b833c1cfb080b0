/// Writes a TOML file. toml++ formats each entry. Its tables sort their keys and hold no comments,
/// so this class keeps the entries in order: a bot's options are sent in the file's order.
#pragma once

#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace sungka::arena {

/// `text` as a TOML string, and as a TOML key.
std::string toml_string(std::string_view text);
std::string toml_key(std::string_view text);

class TomlWriter {
public:
    void add(std::string_view key, std::string_view text);
    void add(std::string_view key, double number);
    void add(std::string_view key, std::integral auto number) {
        add_whole(key, static_cast<std::int64_t>(number));
    }
    /// An empty list is left out.
    void add(std::string_view key, const std::vector<std::string>& texts);
    void add_true(std::string_view key);

    void add_comment(std::string_view comment);

    /// `header` is as in the file, such as "[[bot]]". Later entries belong to that table.
    void begin_table(std::string_view header);

    const std::string& text() const { return text_; }

private:
    void add_whole(std::string_view key, std::int64_t number);

    std::string text_;
};

}  // namespace sungka::arena
