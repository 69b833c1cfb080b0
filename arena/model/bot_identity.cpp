#include "arena/model/bot_identity.hpp"

#include <set>

#include "arena/base/digest.hpp"

namespace sungka::arena {
namespace {

/// The path relative to the innermost of the program's folders. It stays the same when the bot is
/// moved.
std::string relative_name(const Program& program, const std::string& path) {
    std::size_t start = 0;
    for (const std::string& home : program.homes) {
        if (path.starts_with(home + '/')) start = std::max(start, home.size() + 1);
    }
    return path.substr(start);
}

}  // namespace

BotIdentity identity_of(const Entrant& bot, const Program& program) {
    BotIdentity identity{.complete = program.files_complete};
    std::set<std::string> lines;
    for (const OptionSetting& option : bot.options) {
        lines.insert(lower_case(option.name) + '=' + option.value);
    }
    for (const BotFile& file : program.files) {
        const std::string name = relative_name(program, file.path);
        if (file.use == FileUse::start) lines.insert(name + '\0' + file.sha256);
        // Two of the bot's folders may each hold a file of this name.
        if (file.use == FileUse::late) identity.late_files[name] += file.sha256;
        identity.learns = identity.learns || file.use == FileUse::rewritten;
    }
    std::string text = program.hash + '\n' + bot.limits.text();
    for (const std::string& line : lines) text += '\n' + line;
    identity.hash = sha256(text);
    return identity;
}

}  // namespace sungka::arena
