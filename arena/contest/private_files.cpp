#include "arena/contest/private_files.hpp"

#include <filesystem>
#include <fstream>
#include <utility>

#include <fmt/core.h>

#include "arena/base/display.hpp"
#include "arena/base/errors.hpp"
#include "arena/base/files.hpp"
#include "arena/report/position_commands.hpp"
#include "arena/sandbox/output_lines.hpp"

namespace sungka::arena {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view error_log_name = "errors.log";
constexpr std::size_t largest_error_log = 256 * kibibyte;
constexpr int most_listed_forfeits = 100;

std::string forfeit_text(const Plan& plan, const GameRecord& game, std::int64_t id, int side) {
    const Fault& fault = *game.forfeits[side];
    std::string text = fmt::format(
        "\nGame {}, as {} against {}, after {}: {}\n  It {}\n  Position: {}\n", id,
        side == 0 ? "South" : "North", printable(plan.public_name(game.entrants[1 - side])),
        count_of(std::ssize(game.plies), "move"), name_of(fault.cause), printable(fault.detail),
        game.final.fen());
    if (!game.final.over() && index_of(game.final.mover()) == side) {
        text += "  To ask about it: " +
                ask_command_for(game.final, plan.entrants[game.entrants[side]].limits) + '\n';
    }
    if (!fault.text.empty()) text += "  Its last output: " + printable(fault.text) + '\n';
    const std::string errors = printable_text(fault.error_output, "    ");
    return errors.empty() ? text : text + "  The end of its error output:\n" + errors;
}

}  // namespace

std::string PrivateFiles::write(const std::string& submission, std::string_view name,
                                std::string_view text) const {
    std::string path = path_for(submission, name);
    write_file(path, text);
    return path;
}

void PrivateFiles::write_build_log(const std::string& submission, std::string_view log) const {
    write(submission, "build.log", log);
}

void PrivateFiles::forget_error_output(const std::string& submission) {
    const std::scoped_lock lock(mutex_);
    error_logs_.erase(submission);
    fs::remove(path_for(submission, error_log_name));
}

void PrivateFiles::count_forfeits(const Plan& plan, const PairRecord& pair) {
    for (const int leg : {0, 1}) {
        const GameRecord& game = pair.games[leg];
        for (const int side : {0, 1}) {
            ForfeitLog& own = forfeit_logs_[game.entrants[side]];
            ++own.games;
            if (game.forfeits[side] && ++own.forfeits <= most_listed_forfeits) {
                own.listed += forfeit_text(plan, game, pair.game_id(leg), side);
            }
        }
    }
}

void PrivateFiles::write_summaries(const Plan& plan) {
    std::map<std::string, std::string> texts;
    for (int bot = 0; bot < std::ssize(plan.entrants); ++bot) {
        const ContestEntry* entry = plan.entry_of(plan.entrants[bot]);
        if (entry == nullptr) continue;
        if (!plan.is_retired(bot))
            write(entry->submission, "alias.txt", printable(entry->alias) + '\n');
        const auto& [games, forfeits, listed] = forfeit_logs_[bot];
        std::string& text = texts[entry->submission];
        text += fmt::format("{}{} forfeited {} of {}.{}\n{}", text.empty() ? "" : "\n",
                            printable(entry->id), forfeits, count_of(games, "game"),
                            forfeits > most_listed_forfeits
                                ? fmt::format(" The first {} follow.", most_listed_forfeits)
                                : "",
                            listed);
    }
    for (const auto& [submission, text] : texts) write(submission, "forfeits.txt", text);
}

void PrivateFiles::add_error_output(const std::string& submission, std::string_view occasion,
                                    std::string_view text) {
    const std::scoped_lock lock(mutex_);
    ErrorLog& log = error_logs_[submission];
    std::string lines = log.full ? "" : printable_text(text);
    if (lines.empty()) return;
    if (std::exchange(log.occasion, occasion) != occasion) {
        lines.insert(0, fmt::format("--- {}\n", occasion));
    }
    log.full = !append_error_output(submission, std::move(lines));
}

void PrivateFiles::take_error_output(const Plan& plan, const PrivateFiles& other) {
    const std::scoped_lock lock(mutex_);
    for (const ContestEntry& entry : plan.contest->entries) {
        const std::string path = other.path_for(entry.submission, error_log_name);
        if (path_exists(path)) append_error_output(entry.submission, read_file(path));
    }
}

bool PrivateFiles::append_error_output(const std::string& submission, std::string lines) const {
    const std::string path = path_for(submission, error_log_name);
    const std::size_t size = path_exists(path) ? fs::file_size(path) : 0;
    if (size >= largest_error_log) return false;
    const bool has_room = size + lines.size() < largest_error_log;
    if (!has_room) {
        lines = valid_utf8(lines.substr(0, largest_error_log - size)) + "\n--- no more is kept\n";
    }
    if (!(std::ofstream(path, std::ios::app) << lines << std::flush)) {
        throw_system_error("cannot write " + path, errno);
    }
    return has_room;
}

std::string PrivateFiles::path_for(const std::string& submission, std::string_view name) const {
    const std::string folder = root_ + '/' + submission;
    if (!path_exists(folder)) {
        make_private_folder(root_);
        make_folders(folder);
    }
    return folder + '/' + std::string(name);
}

}  // namespace sungka::arena
