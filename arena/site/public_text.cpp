#include "arena/site/public_text.hpp"

#include "arena/base/display.hpp"

namespace sungka::arena {
namespace {

constexpr std::string_view path_mark = "[path]";

/// Hides each word that begins with a slash. The bot's own paths are hidden first, because a path
/// with blanks in it can be found whole only if it is known.
std::string without_paths(std::string text, const Program& program) {
    constexpr std::string_view word_breaks = " \t\"'()[]=:,";
    const auto hide = [&](std::string_view start) {
        for (auto at = text.find(start); at != std::string::npos; at = text.find(start, at + 1)) {
            if (at > 0 && word_breaks.find(text[at - 1]) == std::string_view::npos) continue;
            text.replace(at, text.find_first_of(word_breaks, at + start.size()) - at, path_mark);
        }
    };
    for (const BotFile& file : program.files) hide(file.path);
    if (!program.dir.empty()) hide(program.dir);
    hide("/");
    return text;
}

}  // namespace

JsonObject forfeit_data(const Plan& plan, int bot, const Fault& fault) {
    JsonObject data;
    data.add("cause", name_of(fault.cause));
    if (!plan.contest) {
        const Program& program = plan.entrants[bot].program;
        data.add("detail", printable(without_paths(fault.detail, program)))
            .add("text", printable(without_paths(fault.text, program)));
    }
    return data;
}

}  // namespace sungka::arena
