#include "arena/submission/manifest.hpp"

#include <algorithm>
#include <filesystem>

#include <fmt/core.h>

#include "arena/base/display.hpp"
#include "arena/options/toml_file.hpp"
#include "arena/submission/submission_names.hpp"

namespace sungka::arena {
namespace {

constexpr int widest_alias = 40;
constexpr std::size_t longest_alias = 160;
constexpr OptionSpec manifest_keys[] = {{"alias"}, {"entry"}, {"language"}};

}  // namespace

std::string parse_alias(std::string_view text) {
    std::string alias(trim(text));
    if (display_width(alias) > widest_alias || alias.size() > longest_alias ||
        printable(alias) != alias) {
        throw InputError(fmt::format("it must be at most {} printable characters", widest_alias));
    }
    return alias;
}

Manifest read_manifest(const std::string& path) {
    const Settings file = read_toml(path);
    file.allow_only(manifest_keys);
    return {file.parsed("alias", parse_alias), file.text("entry"), file.text("language")};
}

std::optional<std::string> stated_entry(const Manifest& manifest) {
    if (!manifest.entry) return std::nullopt;
    std::string written = normal_name(*manifest.entry);
    std::ranges::replace(written, '\\', '/');
    return std::filesystem::path(written).lexically_normal();
}

}  // namespace sungka::arena
