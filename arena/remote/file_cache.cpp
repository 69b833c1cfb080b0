#include "arena/remote/file_cache.hpp"

#include <algorithm>
#include <filesystem>

#include "arena/base/digest.hpp"
#include "arena/base/files.hpp"
#include "arena/base/temporary_folder.hpp"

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

}  // namespace

void lay_out_files(const Program& program, const std::string& root, const std::string& cache,
                   FileReceiver& receiver) {
    for (const BotFile& file : program.files) {
        const std::vector<ListedFile> listing = receiver.listing_of(file);
        if (listing.empty()) make_open_folders(below(root, file.path));
        for (const ListedFile& listed : listing) {
            const fs::path place = below(root, file.path + listed.suffix);
            make_open_folders(place.parent_path());
            if (!fs::exists(place)) {
                fs::create_hard_link(cached(listed.sha256, cache, receiver), place);
            }
        }
    }
    make_open_folders(below(root, program.dir));
}

Entrant moved_below(const std::string& root, Entrant bot) {
    Program& program = bot.program;
    const auto move_if_own = [&](std::string& word) {
        const std::size_t start = word.starts_with('/') ? 0 : word.find('=') + 1;  // --weights=/a
        const std::string path = word.substr(start);
        const auto holds = [&](const BotFile& file) {
            return (path + '/').starts_with(file.path + '/');
        };
        if (std::ranges::any_of(program.files, holds)) {
            word = word.substr(0, start) + below(root, path);
        }
    };
    for (std::string& word : program.command) move_if_own(word);
    for (OptionSetting& option : bot.options) move_if_own(option.value);
    for (BotFile& file : program.files) file.path = below(root, file.path);
    program.dir = below(root, program.dir);
    return bot;
}

}  // namespace sungka::arena
