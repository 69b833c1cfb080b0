#include "arena/analysis/mistake_suite.hpp"

#include <algorithm>
#include <filesystem>

#include <fmt/core.h>

#include "arena/base/errors.hpp"
#include "arena/base/files.hpp"

namespace sungka::arena {

std::string MistakeSuite::text(const Rules& rules) const {
    std::string text = fmt::format(
        "# Proved mistakes, the worst first. Try a bot on them with: sungka suite BOT FILE\n"
        "# rules: {}\n",
        rules.full_form());
    for (const JudgedMove& move : worst_.moves()) {
        std::vector<Move> best = move.verdict.best;
        std::ranges::sort(best);
        text += move.position.fen() + "; bm";
        for (const Move each : best) text += fmt::format(" {}", each);
        text += fmt::format(" # game {}, move {}: {} lost {:.3g}\n", move.game, move.verdict.ply,
                            move.verdict.move, move.verdict.loss);
    }
    return text;
}

void MistakeSuite::write(const std::string& path, const Rules& rules) const {
    const std::string contents = text(rules);
    if (path_exists(path)) {
        const bool is_file = is_regular_file(path);
        const std::uintmax_t size = is_file ? std::filesystem::file_size(path) : 0;
        if (size == contents.size() && read_file(path) == contents) return;
        if (!is_file || size > 0) {
            throw InputError(path +
                             " exists already, and a suite is never overwritten. The analysis is "
                             "kept, so give the same command with another file");
        }
    }
    write_file(path, contents);
}

}  // namespace sungka::arena
