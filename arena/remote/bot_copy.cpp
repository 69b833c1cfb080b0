#include "arena/remote/bot_copy.hpp"

#include <algorithm>
#include <filesystem>

#include "arena/base/digest.hpp"
#include "arena/base/files.hpp"
#include "arena/base/temporary_folder.hpp"
#include "arena/model/program_files.hpp"

namespace sungka::arena {
namespace {

namespace fs = std::filesystem;

/// Sandboxed bots may run as another user, and none may write to what later runs will share.
constexpr fs::perms read_and_run{0555};
constexpr fs::perms open_folder{0755};

/// However many ".." the path holds, the result stays below the root.
std::string below(const std::string& root, const std::string& path) {
    return root + (fs::path("/") / path).lexically_normal().native();
}

void make_open_folders(const fs::path& path) {
    if (fs::is_directory(path)) return;
    make_open_folders(path.parent_path());
    make_folders(path);
    fs::permissions(path, open_folder);
}

bool is_read_only_file(const std::string& path) {
    std::error_code gone;
    return (fs::status(path, gone).permissions() & fs::perms::owner_write) == fs::perms::none;
}

}  // namespace

Cache file_cache_of(const WorkerSettings& worker) {
    return {worker.cache, worker.cache_mb, is_read_only_file};
}

BotCopy::BotCopy(std::string root, Cache& cache)
    : root_(std::move(root)), links_(root_ + "-contents"), cache_(cache) {}

BotCopy::~BotCopy() {
    std::error_code failed;
    for (fs::directory_iterator link(links_, failed), end; link != end; link.increment(failed)) {
        Cache::note_use(link->path());
    }
    remove_tree(root_);
    remove_tree(links_);
}

void BotCopy::lay_out(const Program& program, FileReceiver& receiver) {
    make_folders(links_);
    for (const BotFile& file : program.files) {
        if (is_needed(file)) lay_out(file, receiver);
        if (file.use == FileUse::folder) make_open_folders(below(root_, file.path));
    }
    for (const std::string& home : program.homes) make_open_folders(below(root_, home));
    make_open_folders(below(root_, program.dir));
}

void BotCopy::lay_out(const BotFile& file, FileReceiver& receiver) {
    const std::vector<ListedFile> listing = receiver.listing_of(file);
    if (listing.empty() && file.is_hashed()) make_open_folders(below(root_, file.path));
    for (const ListedFile& listed : listing) {
        const fs::path place = below(root_, file.path + listed.suffix);
        make_open_folders(place.parent_path());
        const std::string contents = fetch(listed.sha256, receiver);
        if (file.writable || !file.is_hashed()) {
            fs::remove(place);
            fs::copy_file(contents, place);
            fs::permissions(place, fs::perms::owner_write, fs::perm_options::add);
        } else if (!fs::exists(place)) {
            fs::create_hard_link(contents, place);
        }
    }
}

std::string BotCopy::fetch(const std::string& sha256, FileReceiver& receiver) {
    std::string link = links_ + '/' + sha256;
    // Link before checking, because another worker may drop or replace the entry at any moment.
    std::error_code absent_or_linked;
    fs::create_hard_link(cache_.path_of(sha256), link, absent_or_linked);
    if (fs::is_regular_file(fs::symlink_status(link)) && sha256_of_path(link) == sha256) {
        Cache::note_use(link);
        return link;
    }
    fs::remove(link);
    const std::string draft = link + ".new";
    fs::remove(draft);
    receiver.download(sha256, draft);
    fs::permissions(draft, read_and_run);
    fs::create_hard_link(draft, link);
    cache_.add(sha256, draft);
    return link;
}

Entrant moved_below(const std::string& root, Entrant bot) {
    Program& program = bot.program;
    const auto is_own = [&](const std::string& path) {
        const auto holds = [&](const BotFile& file) {
            // A log stays where the user put it, if this machine has such a place.
            if (file.use == FileUse::written)
                return path == file.path && !path_exists(parent_of(path));
            return is_needed(file) ? is_within(path, file.path) : path == file.path;
        };
        return std::ranges::any_of(program.files, holds) ||
               std::ranges::count(program.homes, path) > 0;
    };
    const auto move_if_own = [&](std::string& word) {
        const std::size_t start = word.starts_with('/') ? 0 : word.find('=') + 1;  // --weights=/a
        const std::string path = word.substr(start);
        if (path.starts_with('/') && is_own(absolute_path(path))) {
            word = word.substr(0, start) + below(root, path);
        }
    };
    for (std::string& word : program.command) move_if_own(word);
    for (OptionSetting& option : bot.options) move_if_own(option.value);
    for (BotFile& file : program.files) file.path = below(root, file.path);
    for (std::string& home : program.homes) home = below(root, home);
    program.dir = below(root, program.dir);
    return bot;
}

}  // namespace sungka::arena
