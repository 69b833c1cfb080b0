#include "arena/bot_files/file_list.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "arena/base/errors.hpp"
#include "arena/base/files.hpp"
#include "arena/model/program_files.hpp"

namespace sungka::arena {
namespace {

constexpr std::size_t most_files = 20'000;

/// Written files are listed so that a later session recognizes a bot's own output when the bot
/// reads it. A bot may write a new log for each game, so only the first are kept.
constexpr std::ptrdiff_t most_listed_writes = 100;
constexpr std::size_t most_unlisted_writes = 100'000;
constexpr std::ptrdiff_t most_folders = 500;

}  // namespace

bool FileList::add_read(const std::string& path, const std::string& stamp, FileUse use,
                        bool for_update, FileCheck& check) {
    if (BotFile* known = find(path)) {
        read_.insert(path);
        const BotFile before = *known;
        if (known->use == FileUse::written) known->use = FileUse::rewritten;
        if (known->is_hashed() && for_update) known->writable = true;
        if (*known != before) ++version_;
        return true;
    }
    const bool in_named_folder = find_named(program_, path) != nullptr;
    if (in_named_folder) read_.insert(path);
    if (unlisted_writes_.contains(path)) {
        append({.path = path, .use = FileUse::rewritten});
    } else if (!in_named_folder || for_update) {
        // Skip a file that we may not read: the bot could not read it either.
        if (::access(path.c_str(), R_OK) != 0 && errno == EACCES) return true;
        std::string hash = check.hash_as_opened(path, stamp);
        if (!hash.empty()) {
            append(
                {path, std::move(hash), in_named_folder ? FileUse::late : use, false, for_update});
        } else if (for_update) {
            read_.insert(path);
            add_write(path, true);
        } else {
            return false;
        }
    }
    return true;
}

void FileList::add_write(const std::string& path, bool existed) {
    // A changed program makes a different bot, even if the bot itself wrote it.
    if (path == main_file_of(program_) || executed_.contains(path)) return;
    const bool is_named = find_named(program_, path) != nullptr;
    const FileUse use = has_read(path) ? FileUse::rewritten : FileUse::written;
    if (BotFile* known = find(path)) {
        if (!known->is_hashed()) return;
        *known = {.path = path, .use = use, .was_named = is_named};
        ++version_;
    } else if (is_named || use == FileUse::rewritten ||
               std::ranges::count(program_.files, FileUse::written, &BotFile::use) <
                   most_listed_writes) {
        append({.path = path, .use = use, .was_named = is_named});
    } else if (unlisted_writes_.size() < most_unlisted_writes) {
        unlisted_writes_.insert(path);
    }
    if (!is_named || !existed) return;
    for (BotFile& folder : program_.files) {
        if (folder.is_hashed() && is_within(path, folder.path))
            folder.sha256 = hash_of_file(program_, folder);
    }
    program_.hash = hash_of_command(program_);
}

void FileList::add_folder(const std::string& path) {
    if (provides_folder(program_, path) ||
        std::ranges::count(program_.files, FileUse::folder, &BotFile::use) >= most_folders) {
        return;
    }
    append({.path = path, .use = FileUse::folder});
}

FileUse FileList::use_at_start() const {
    const bool is_new = program_.searched == FileSearch::none && program_.files_complete;
    return is_new ? FileUse::start : FileUse::late;
}

void FileList::add_home(const std::string& folder) {
    if (std::ranges::count(program_.homes, folder) > 0) return;
    program_.homes.push_back(folder);
    ++version_;
}

void FileList::set_searched(FileSearch search) {
    if (search <= program_.searched) return;
    program_.searched = search;
    ++version_;
}

void FileList::set_incomplete() {
    if (std::exchange(program_.files_complete, false)) ++version_;
}

bool FileList::has_read(const std::string& path) const {
    const BotFile* file = find_file(program_, path);
    return read_.contains(path) ||
           (file != nullptr && (file->use == FileUse::start || file->use == FileUse::late));
}

BotFile* FileList::find(const std::string& path) {
    const auto file = std::ranges::find(program_.files, path, &BotFile::path);
    return file == program_.files.end() ? nullptr : &*file;
}

void FileList::append(BotFile file) {
    if (program_.files.size() >= most_files) {
        throw InputError(fmt::format(
            "the bot in {} uses more than {} files. Name their folder, such as {}, in files=",
            program_.dir, most_files, parent_of(file.path)));
    }
    program_.files.push_back(std::move(file));
    ++version_;
}

bool provides_folder(const Program& program, const std::string& folder) {
    const auto is_inside = [&](const std::string& path) { return is_within(path, folder); };
    return find_named(program, folder) != nullptr ||
           std::ranges::any_of(program.homes, is_inside) ||
           std::ranges::any_of(program.files, [&](const BotFile& file) {
               return file.use != FileUse::written && is_inside(file.path);
           });
}

}  // namespace sungka::arena
