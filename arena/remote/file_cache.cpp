#include "arena/remote/file_cache.hpp"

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

std::string cached(const std::string& sha256, const std::string& cache, FileReceiver& receiver) {
    std::string path = cache + '/' + sha256;
    if (is_regular_file(path) && sha256_of_path(path) == sha256) return path;
    const TemporaryFolder drafts(cache);
    const std::string draft = drafts.path() + '/' + sha256;
    receiver.download(sha256, draft);
    fs::permissions(draft, read_and_run);
    fs::rename(draft, path);
    return path;
}

void lay_out(const BotFile& file, const std::string& root, const std::string& cache,
             FileReceiver& receiver) {
    const std::vector<ListedFile> listing = receiver.listing_of(file);
    if (listing.empty() && file.is_hashed()) make_open_folders(below(root, file.path));
    for (const ListedFile& listed : listing) {
        const fs::path place = below(root, file.path + listed.suffix);
        make_open_folders(place.parent_path());
        const std::string contents = cached(listed.sha256, cache, receiver);
        if (file.writable || !file.is_hashed()) {
            fs::remove(place);
            fs::copy_file(contents, place);
            fs::permissions(place, fs::perms::owner_write, fs::perm_options::add);
        } else if (!fs::exists(place)) {
            fs::create_hard_link(contents, place);
        }
    }
}

}  // namespace

void lay_out_files(const Program& program, const std::string& root, const std::string& cache,
                   FileReceiver& receiver) {
    for (const BotFile& file : program.files) {
        if (is_needed(file)) lay_out(file, root, cache, receiver);
        if (file.use == FileUse::folder) make_open_folders(below(root, file.path));
    }
    for (const std::string& home : program.homes) make_open_folders(below(root, home));
    make_open_folders(below(root, program.dir));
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
