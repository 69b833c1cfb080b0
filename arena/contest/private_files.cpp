#include "arena/contest/private_files.hpp"

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <utility>

#include <fmt/core.h>

#include "arena/base/display.hpp"
#include "arena/base/errors.hpp"
#include "arena/base/files.hpp"

namespace sungka::arena {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view error_log_name = "errors.log";
constexpr std::size_t largest_error_log = 256 * kibibyte;
constexpr int most_told_forfeits = 100;

/// Safe to show in a terminal. Java's notice of the options that the sandbox gives it is left out.
std::string printable_lines(std::string_view text, std::string_view indent = "") {
    std::istringstream stream{std::string(text)};
    std::string lines;
    for (std::string line; std::getline(stream, line);) {
        if (line.starts_with("Picked up JAVA_TOOL_OPTIONS")) continue;
        if (line.ends_with('\r')) line.pop_back();
        std::ranges::replace(line, '\t', ' ');
        lines += fmt::format("{}{}\n", indent, printable(line));
    }
    return lines;
}

std::string public_name(const Plan& plan, int bot) {
    const ContestEntry* entry = plan.contest->find(plan.entrants[bot].name);
    return printable(entry != nullptr ? entry->alias : plan.entrants[bot].name);
}

std::string forfeit_text(const Plan& plan, const GameRecord& game, std::int64_t id, int side) {
    const Fault& fault = *game.forfeits[side];
    std::string text =
        fmt::format("\nGame {}, as {} against {}, after {}: {}\n  It {}\n  Position: {}\n", id,
                    side == 0 ? "South" : "North", public_name(plan, game.entrants[1 - side]),
                    count_of(std::ssize(game.plies), "move"), name_of(fault.cause),
                    printable(fault.detail), game.final.fen());
    if (!fault.text.empty()) text += "  Its last output: " + printable(fault.text) + '\n';
    const std::string errors = printable_lines(fault.error_output, "    ");
    return errors.empty() ? text : text + "  The end of its error output:\n" + errors;
}

}  // namespace

std::string make_hosts_folder(const std::string& path) {
    make_folders(path);
    fs::permissions(path, fs::perms::owner_all);
    return path;
}

std::string PrivateFiles::write(const std::string& submission, std::string_view name,
                                std::string_view text) const {
    std::string path = path_for(submission, name);
    write_file(path, text);
    return path;
}

void PrivateFiles::write_build_log(const std::string& submission, std::string_view log) const {
    write(submission, "build.log", log);
}

void PrivateFiles::forget_error_output(const std::string& submission) const {
    fs::remove(path_for(submission, error_log_name));
}

void PrivateFiles::write_forfeits(const Plan& plan, const PairSource& pairs) const {
    struct Conduct {
        std::int64_t games = 0;
        std::int64_t forfeits = 0;
        std::string told;
    };
    std::vector<Conduct> conduct(plan.entrants.size());
    pairs([&](const PairRecord& pair) {
        for (const int leg : {0, 1}) {
            const GameRecord& game = pair.games[leg];
            for (const int side : {0, 1}) {
                Conduct& own = conduct[game.entrants[side]];
                ++own.games;
                if (game.forfeits[side] && ++own.forfeits <= most_told_forfeits) {
                    own.told += forfeit_text(plan, game, pair.game_id(leg), side);
                }
            }
        }
    });

    std::map<std::string, std::string> texts;
    for (std::size_t bot = 0; bot < conduct.size(); ++bot) {
        const ContestEntry* entry = plan.contest->find(plan.entrants[bot].name);
        if (entry == nullptr) continue;
        const auto& [games, forfeits, told] = conduct[bot];
        std::string& text = texts[entry->submission];
        text += fmt::format("{}{} forfeited {} of {}.{}\n{}", text.empty() ? "" : "\n",
                            printable(entry->id), forfeits, count_of(games, "game"),
                            forfeits > most_told_forfeits
                                ? fmt::format(" The first {} follow.", most_told_forfeits)
                                : "",
                            told);
    }
    for (const auto& [submission, text] : texts) write(submission, "forfeits.txt", text);
}

void PrivateFiles::add_error_output(const std::string& submission, std::string_view occasion,
                                    std::string_view text) {
    const std::scoped_lock lock(mutex_);
    ErrorLog& log = error_logs_[submission];
    std::string lines = log.full ? "" : printable_lines(text);
    if (lines.empty()) return;
    if (std::exchange(log.occasion, occasion) != occasion) {
        lines.insert(0, fmt::format("--- {}\n", occasion));
    }

    const std::string path = path_for(submission, error_log_name);
    const std::size_t size = path_exists(path) ? fs::file_size(path) : 0;
    log.full = size + lines.size() >= largest_error_log;
    if (size >= largest_error_log) return;
    if (log.full) {
        lines = valid_utf8(lines.substr(0, largest_error_log - size)) + "\n--- no more is kept\n";
    }
    if (!(std::ofstream(path, std::ios::app) << lines << std::flush)) {
        throw_system_error("cannot write " + path, errno);
    }
}

std::string PrivateFiles::path_for(const std::string& submission, std::string_view name) const {
    const std::string folder = root_ + '/' + submission;
    if (!path_exists(folder)) {
        make_hosts_folder(root_);
        make_folders(folder);
    }
    return folder + '/' + std::string(name);
}

}  // namespace sungka::arena
