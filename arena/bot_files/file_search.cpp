#include "arena/bot_files/file_search.hpp"

#include <sys/stat.h>

#include <algorithm>
#include <filesystem>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "arena/base/display.hpp"
#include "arena/base/errors.hpp"
#include "arena/base/files.hpp"
#include "arena/base/log.hpp"
#include "arena/model/program_files.hpp"

namespace sungka::arena {
namespace {

namespace fs = std::filesystem;
using Kind = FileRequest::Kind;

constexpr int most_trials = 20;
constexpr std::size_t most_paths_named = 5;

/// The bot as a worker would run it: by the system's interpreter, and not by the user's own.
Entrant on_system_interpreter(Entrant bot) {
    std::vector<std::string>& command = bot.program.command;
    const SandboxView system({}, {});
    if (find_named(bot.program, command[0]) == nullptr) {
        const std::string interpreter = system.find_interpreter(command[0]);
        if (!interpreter.empty()) command[0] = interpreter;
    }
    command.insert(command.begin(), {"/usr/bin/env", system.search_path_setting()});
    return bot;
}

std::string advice_to_name(const std::vector<std::string>& paths) {
    std::string advice = "To give it that, add after the bot:";
    for (const std::string& path : paths) advice += ' ' + shell_word("files=" + path);
    return advice;
}

int progress_of(const TrialOutcome& outcome) {
    return static_cast<int>(outcome.started) + static_cast<int>(!outcome.fault);
}

}  // namespace

FileSearcher::FileSearcher(FileTrial& trial, FileCheck& check, Entrant bot, FileList& list)
    : trial_(trial),
      check_(check),
      bot_(std::move(bot)),
      list_(list),
      homes_(list.program(), trial.run_folder()),
      unwritable_(list.program().homes.begin(), list.program().homes.end()) {}

std::optional<Fault> FileSearcher::search(const TrialScript& script, const Listener& listener) {
    const FileUse use_at_start = list_.use_at_start();
    TrialOutcome outcome;
    for (int count = 1;; ++count) {
        const std::size_t unwritable = unwritable_.size();
        const std::int64_t files = count_files(list_.program());
        outside_.clear();
        outcome = play(script, listener);
        add(outcome.at_start, use_at_start);
        add(outcome.in_play, FileUse::late);
        // A sandboxed trial finds out that the bot must write a file only when the write fails.
        const bool may_go_further = unwritable_.size() > unwritable ||
                                    (outcome.fault && count_files(list_.program()) > files);
        if (trial_.view() == nullptr || !may_go_further || count == most_trials) break;
    }
    if (outcome.missed_calls) {
        list_.set_incomplete();
        log::warn(
            fmt::format("the kernel does not show which files bot {} reads. Name them in files=",
                        quote(bot_.name)));
    }
    if (outcome.fault && trial_.view() != nullptr) refuse_if_withheld(*outcome.fault, outside_);
    warn_of_withheld(outside_);
    warn_of_unread();
    return outcome.started ? std::nullopt : outcome.fault;
}

TrialOutcome FileSearcher::play(const TrialScript& script, const Listener& listener) {
    bot_.program = list_.program();
    if (trial_.view() != nullptr) return trial_.play(bot_, script, listener);
    // A bot needs its virtual environment only if it does worse without.
    TrialOutcome plain = trial_.play(on_system_interpreter(bot_), script, listener);
    if (!plain.fault || plain.fault->cause == Termination::time) return plain;
    TrialOutcome own = trial_.play(bot_, script, listener);
    return progress_of(own) > progress_of(plain) || !own.started ? std::move(own)
                                                                 : std::move(plain);
}

void FileSearcher::add(const FileLog::News& news, FileUse use) {
    for (const std::string& home : news.homes) {
        list_.add_home(home);
        homes_.add(home);
    }
    outside_.insert(outside_.end(), news.outside.begin(), news.outside.end());
    for (const FileAccess& access : news.accesses) {
        if (access.request.kind == Kind::probe) probed_.insert(access.request.path);
        add(access.request, use);
    }
}

void FileSearcher::add(const FileRequest& request, FileUse use) {
    const std::string path = own_path(request.path);
    if (path.empty()) return outside_.push_back(request);
    const std::string stamp = stamp_of(path);
    if (is_folder(path)) {
        if (homes_.private_part(path).empty()) list_.add_folder(path);
        return;
    }
    if (request.kind >= Kind::update) {
        unwritable_.insert(stamp.empty() ? parent_of(path) : path);
        if (is_folder(parent_of(path))) list_.add_folder(parent_of(path));
    }
    if (request.kind == Kind::write) return list_.add_write(path, !stamp.empty());
    if (request.kind == Kind::probe || stamp.empty()) return;
    require_shareable(path);
    if (!list_.add_read(path, stamp, use, request.kind == Kind::update, check_)) {
        throw InputError(path + " has changed while bot " + quote(bot_.name) + " was being tried");
    }
}

std::string FileSearcher::own_path(const std::string& path) const {
    std::string own = homes_.own_path(absolute_path(path, "/"));
    const bool is_hidden = trial_.view() != nullptr && !own.empty() &&
                           find_named(list_.program(), own) == nullptr && trial_.view()->hides(own);
    return is_hidden ? "" : own;
}

void FileSearcher::require_shareable(const std::string& path) const {
    if (const std::string part = homes_.private_part(path); !part.empty()) {
        ask_for(fmt::format("bot {} reads {}. Hidden files and virtual environments may hold "
                            "secrets, so workers and the sandbox get them only when asked",
                            quote(bot_.name), path),
                {part});
    }
    // A trusted bot's link may lead to its data anywhere, but to a hidden file only if the user
    // names it.
    const bool is_barred =
        trial_.view() != nullptr || resolved_path(path).find("/.") != std::string::npos;
    if (is_barred && find_named(list_.program(), path) == nullptr && homes_.leads_outside(path)) {
        ask_for(
            fmt::format("bot {} reads {}, a link to a file that is hidden or outside its folders",
                        quote(bot_.name), path),
            {path});
    }
    if (trial_.view() == nullptr) return;
    struct stat status {};
    if (::geteuid() != 0 || ::stat(path.c_str(), &status) != 0) return;
    const mode_t needed = S_IROTH | (path == bot_.program.command[0] ? S_IXOTH : 0);
    if ((status.st_mode & needed) != needed) {
        throw InputError(fmt::format(
            "bot {} needs {}, but root's sandboxed bots run as nobody, who may not use it. "
            "Allow that with: chmod o+rX {}",
            quote(bot_.name), path, shell_word(path)));
    }
}

void FileSearcher::refuse_if_withheld(const Fault& fault,
                                      const std::vector<FileRequest>& requests) const {
    if (!may_lack_file(fault)) return;
    std::vector<std::string> paths;
    for (const auto& [path, kind] : requests) {
        const bool exists =
            is_regular_file(path) || (is_folder(path) && !provides_folder(list_.program(), path));
        const bool is_shown = trial_.view() != nullptr && trial_.view()->shows(path);
        if (kind == Kind::write || !exists || is_shown || std::ranges::count(paths, path) > 0)
            continue;
        // A slow bot must not stop the run merely because it has a log.
        const std::string name = fs::path(path).filename();
        if (fault.cause == Termination::time && fault.error_output.find(name) == std::string::npos)
            continue;
        if (paths.size() < most_paths_named) paths.push_back(path);
    }
    if (paths.empty()) return;
    ask_for(fmt::format("{} It had looked for {}, which it gets only if you name it",
                        describe_fault(bot_.name, fault), fmt::join(paths, " and ")),
            paths);
}

void FileSearcher::warn_of_withheld(const std::vector<FileRequest>& requests) const {
    for (const auto& [path, kind] : requests) {
        // Outside the bot's homes, hidden paths and environments belong to the interpreter.
        const bool is_withheld = (kind == Kind::read || kind == Kind::update) &&
                                 is_regular_file(path) && path.find("/.") == std::string::npos &&
                                 environment_holding(path).empty() &&
                                 (trial_.view() == nullptr || !trial_.view()->shows(path));
        if (!is_withheld || !trial_.should_warn_of(path)) continue;
        log::warn(
            fmt::format("bot {} opens {}, which is not among its files, so it may play without it. "
                        "{}",
                        quote(bot_.name), path, advice_to_name({path})));
    }
}

void FileSearcher::warn_of_unread() const {
    for (const std::string& path : probed_) {
        if (!is_regular_file(path) || find_file(list_.program(), path) != nullptr ||
            find_named(list_.program(), path) != nullptr || !trial_.should_warn_of(path)) {
            continue;
        }
        log::warn(
            fmt::format("bot {} looks for {} but was not seen to read it, so it plays without it. "
                        "{}",
                        quote(bot_.name), path, advice_to_name({path})));
    }
}

void FileSearcher::ask_for(const std::string& reason, const std::vector<std::string>& paths) const {
    throw InputError(reason + ". " + advice_to_name(paths));
}

bool may_lack_file(const Fault& fault) {
    return fault.cause == Termination::time ? !fault.error_output.empty()
                                            : fault.cause != Termination::limit;
}

Program shareable_part(Program program) {
    const BotHomes homes(program, "");
    std::erase_if(program.files, [&](const BotFile& file) {
        return file.use != FileUse::written && file.use != FileUse::folder &&
               !homes.private_part(file.path).empty();
    });
    return program;
}

}  // namespace sungka::arena
