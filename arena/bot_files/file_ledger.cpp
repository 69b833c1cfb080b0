#include "arena/bot_files/file_ledger.hpp"

#include <sys/stat.h>

#include <algorithm>
#include <ctime>

#include <fmt/core.h>

#include "arena/base/display.hpp"
#include "arena/base/errors.hpp"
#include "arena/base/files.hpp"
#include "arena/base/log.hpp"
#include "arena/model/program_files.hpp"
#include "arena/process/watched_enclosure.hpp"

namespace sungka::arena {
namespace {

using Kind = FileRequest::Kind;

/// A bot that never stops writing must not keep a real change from being reported.
constexpr int most_rechecks = 20;

bool is_newer_than(const std::string& path, const std::string& time) {
    struct stat status {};
    if (time.empty() || ::stat(path.c_str(), &status) != 0) return false;
    std::tm parts{};
    char text[32];
    std::strftime(text, sizeof text, "%Y-%m-%dT%H:%M:%SZ", gmtime_r(&status.st_ctime, &parts));
    return text >= time;
}

bool same_command(const Program& one, const Program& other) {
    return one.command == other.command && one.dir == other.dir;
}

bool same_code(const Program& one, const Program& other) {
    const std::string main_file = main_file_of(one);
    return same_command(one, other) || (!main_file.empty() && main_file == main_file_of(other));
}

}  // namespace

FileLedger::FileLedger(Launcher& host, const Plan& plan, TrackedRun run)
    : host_(host), run_(std::move(run)) {
    for (const Entrant& entrant : plan.entrants) {
        Bot bot{entrant.name, FileList(entrant.program)};
        bot.in_play =
            !plan.is_retired(static_cast<int>(bots_.size())) && plan.entry_of(entrant) == nullptr;
        bot.watched = bot.in_play && !entrant.program.homes.empty();
        if (bot.watched && !can_watch_files()) stop_watching(bot, "this system does not allow it");
        bots_.push_back(std::move(bot));
    }
}

std::unique_ptr<Channel> FileLedger::launch_bot(const Entrant& entrant) {
    std::shared_ptr<FileLog> log;
    if (!host_.confines()) {
        const std::scoped_lock lock(mutex_);
        for (Bot& bot : bots_) {
            const Program& program = bot.list.program();
            if (!bot.watched || bot.name != entrant.name ||
                !same_command(program, entrant.program)) {
                continue;
            }
            log = std::make_shared<FileLog>(program, run_.folder, FileLog::Mode::game);
            bot.logs.push_back(log);
        }
    }
    return host_.launch_watched(entrant.program, log);
}

void FileLedger::check_unchanged(const Program& program) {
    const auto runs_it = [&](const Bot& bot) {
        return bot.in_play && same_command(bot.list.program(), program);
    };
    std::unique_lock lock(mutex_);
    if (std::ranges::none_of(bots_, runs_it)) {
        lock.unlock();
        return host_.check_unchanged(program);
    }
    refuse_changes(
        [&](Bot& bot) { return runs_it(bot) ? check_.change_in(bot.list.program()) : ""; });
}

void FileLedger::check_all() {
    const std::scoped_lock lock(mutex_);
    refuse_changes(
        [&](Bot& bot) { return bot.in_play ? check_.change_in(bot.list.program()) : ""; });
}

void FileLedger::end_handshakes() {
    check_reads();
    const std::scoped_lock lock(mutex_);
    in_handshakes_ = false;
    for (Bot& bot : bots_) {
        if (bot.watched) bot.list.set_searched(FileSearch::handshake);
    }
}

bool FileLedger::release_setuid_bots() {
    const std::scoped_lock lock(mutex_);
    read_logs();
    bool released = false;
    for (Bot& bot : bots_) {
        if (!bot.watched || !bot.ran_setuid) continue;
        stop_watching(bot, "it runs a program that gains privileges");
        released = true;
    }
    return released;
}

void FileLedger::check_reads() {
    const std::scoped_lock lock(mutex_);
    refuse_changes([this](Bot& bot) { return change_in_reads(bot); });
}

void FileLedger::look_for_edits() {
    const std::scoped_lock lock(mutex_);
    read_logs();
    const bool in_sandbox = host_.confines() && !run_.on_workers;
    for (Bot& bot : bots_) {
        if (!bot.watched) continue;
        if (in_sandbox) bot.open_files.add_shown(bot.list.program());
        for (std::string& path : bot.open_files.take_edited())
            bot.unchecked.insert(std::move(path));
    }
}

bool FileLedger::take_changed() {
    const std::scoped_lock lock(mutex_);
    read_logs();
    bool any = false;
    for (Bot& bot : bots_) {
        any = std::exchange(bot.reported_version, bot.list.version()) != bot.list.version() || any;
    }
    return any;
}

void FileLedger::copy_to(Plan& plan) {
    const std::scoped_lock lock(mutex_);
    for (std::size_t index = 0; index < bots_.size(); ++index) {
        plan.entrants[index].program = bots_[index].list.program();
    }
}

bool FileLedger::is_watched(int bot) {
    const std::scoped_lock lock(mutex_);
    return bots_[bot].watched;
}

FileList FileLedger::list_of(int bot) {
    const std::scoped_lock lock(mutex_);
    return bots_[bot].list;
}

void FileLedger::replace_list(int bot, FileList list) {
    const std::scoped_lock lock(mutex_);
    bots_[bot].list = std::move(list);
}

bool FileLedger::read_logs() {
    bool wrote = false;
    for (Bot& bot : bots_) {
        std::erase_if(bot.logs, [&](const std::shared_ptr<FileLog>& log) {
            const bool has_ended = log.use_count() == 1;
            wrote = read_log(bot, *log) || wrote;
            return has_ended;
        });
        std::erase_if(bot.updating, [&](const auto& file) {
            if (stamp_of(file.first) == file.second) return false;
            const BotFile* before = find_file(bot.list.program(), file.first);
            if (before != nullptr && before->is_hashed()) {
                log::warn(
                    fmt::format("{} has changed while bot {} had it open for writing. That is "
                                "counted as the bot's own write, and the file is no longer hashed",
                                file.first, quote(bot.name)));
            }
            add_write(bot, file.first, true);
            return wrote = true;
        });
    }
    // Add reads after all writes, because a write can explain files that have changed since they
    // were read.
    for (Bot& bot : bots_) add_reads(bot);
    return wrote;
}

bool FileLedger::read_log(Bot& bot, FileLog& log) {
    FileLog::News news = log.take();
    if (log.missed_calls && bot.watched) stop_watching(bot, "the kernel does not show its calls");
    bot.ran_setuid = bot.ran_setuid || news.ran_setuid;
    for (const std::string& home : news.homes) bot.list.add_home(home);
    bot.open_files.add_processes(news.processes);
    bool wrote = false;
    for (FileAccess& access : news.accesses) {
        const auto& [path, kind] = access.request;
        if (kind == Kind::write && !is_folder(path)) {
            add_write(bot, path, !access.stamp.empty());
            wrote = true;
        } else if (kind != Kind::probe && !access.stamp.empty()) {
            bot.reads.push_back(std::move(access));
        }
    }
    return wrote;
}

void FileLedger::add_write(const Bot& writer, const std::string& path, bool existed) {
    for (Bot& bot : bots_) {
        // Two entrants with one script share what it learns. Any other bot that reads the file has
        // been changed by this write, and the run stops.
        const Program& program = bot.list.program();
        if (&bot == &writer || (bot.watched && same_code(program, writer.list.program())) ||
            (bot.watched && find_named(program, path) != nullptr && !bot.list.has_read(path))) {
            bot.list.add_write(path, existed);
        }
    }
}

void FileLedger::add_reads(Bot& bot) {
    std::erase_if(bot.reads, [&](const FileAccess& access) {
        const auto& [path, kind] = access.request;
        const Program& program = bot.list.program();
        if (in_handshakes_ && program.searched != FileSearch::none && program.files_complete &&
            find_file(program, path) == nullptr && find_named(program, path) == nullptr &&
            is_newer_than(path, run_.began)) {
            bot.change = path + " has been added";
            return true;
        }
        const FileUse use = in_handshakes_ ? bot.list.use_at_start() : FileUse::late;
        if (!bot.list.add_read(path, access.stamp, use, kind == Kind::update, check_)) return false;
        bot.unchecked.insert(path);
        bot.open_files.add(path, access.stamp);
        const BotFile* file = find_file(program, path);
        if (access.executes && file != nullptr && file->is_hashed()) bot.list.note_executed(path);
        if (kind == Kind::update && file != nullptr && file->is_hashed()) {
            bot.updating.emplace(path, access.stamp);
        }
        return true;
    });
}

std::string FileLedger::change_in_reads(Bot& bot) {
    if (!bot.change.empty()) return bot.change;
    if (!bot.reads.empty()) return bot.reads[0].request.path + " has changed";
    const Program& program = bot.list.program();
    std::set<const BotFile*> files;
    for (const std::string& path : bot.unchecked) {
        const BotFile* file = find_file(program, path);
        files.insert(file != nullptr ? file : find_named(program, path));
    }
    files.erase(nullptr);
    for (const BotFile* file : files) {
        if (std::string change = check_.change_in(program, *file); !change.empty()) return change;
    }
    bot.unchecked.clear();
    return "";
}

void FileLedger::stop_watching(Bot& bot, std::string_view reason) {
    bot.watched = false;
    bot.list.set_incomplete();
    log::warn(fmt::format(
        "the files that bot {} reads cannot be watched, because {}. Name them in files=",
        quote(bot.name), reason));
}

void FileLedger::refuse_changes(const std::function<std::string(Bot&)>& find_change) {
    std::string changes;
    std::string flags;
    read_logs();
    // A bot may begin to write a file between the reading of the logs and the check.
    for (int attempt = 0; attempt == 0 || (attempt < most_rechecks && read_logs()); ++attempt) {
        changes = flags = "";
        for (Bot& bot : bots_) {
            const std::string change = find_change(bot);
            if (change.empty()) continue;
            changes +=
                fmt::format("{}bot {}: {}", changes.empty() ? "" : "; ", quote(bot.name), change);
            flags += " --accept-changed " + shell_word(bot.name);
        }
        if (changes.empty()) return;
    }
    for (const std::string& name : run_.accepted) flags += " --accept-changed " + shell_word(name);
    if (run_.began.empty()) throw InputError(changes + " while the bot was being tried");
    throw InputError(
        fmt::format("{} since the run began. Put back what was there, or play on with the change: "
                    "sungka resume {}{}",
                    changes, shell_word(run_.folder), flags));
}

}  // namespace sungka::arena
