#include "arena/process/shadow_files.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <sys/uio.h>

#include <algorithm>
#include <filesystem>

#include "arena/base/files.hpp"
#include "arena/model/program_files.hpp"
#include "arena/process/bot_homes.hpp"

namespace sungka::arena {
namespace {

namespace fs = std::filesystem;

FileReply reply_for(int result) {
    return result == 0 ? FileReply::success() : FileReply::failure(errno);
}

/// A dangling link counts as present, because it is still the user's file.
bool is_absent(const std::string& path) {
    std::error_code unreadable;
    return fs::symlink_status(path, unreadable).type() == fs::file_type::not_found;
}

template <class Status>
FileReply give_status(const FileCall& call, Status& status) {
    const iovec local{&status, sizeof status};
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    const iovec remote{reinterpret_cast<void*>(call.value), sizeof status};
    return reply_for(::process_vm_writev(call.thread, &local, 1, &remote, 1, 0) < 0 ? -1 : 0);
}

FileReply probe(const FileCall& call, const std::string& copy) {
    if (!path_exists(copy)) return FileReply::failure(ENOENT);
    if (call.kind == FileCall::Kind::stat) {
        struct stat status {};
        ::stat(copy.c_str(), &status);
        return give_status(call, status);
    }
    if (call.kind == FileCall::Kind::statx) {
        struct statx status {};
        ::statx(AT_FDCWD, copy.c_str(), 0, STATX_BASIC_STATS, &status);
        return give_status(call, status);
    }
    return FileReply::success();
}

}  // namespace

ShadowFiles::ShadowFiles(const std::vector<std::string>& homes) {
    for (const std::string& home : homes) homes_.push_back(resolved_path(home));
}

ShadowFiles::~ShadowFiles() {
    std::error_code gone;
    for (const std::string& path : scratch_) fs::remove_all(path, gone);
    for (const std::string& folder : folders_) ::rmdir(folder.c_str());
}

FileReply ShadowFiles::answer(const FileCall& call) {
    if (call.kind == FileCall::Kind::execute) return {};
    for (const char* devices : {"/dev", "/proc", "/sys"}) {
        if (is_within(call.path, devices)) return {};
    }
    const std::string path = resolved_path(call.path);
    if (call.kind == FileCall::Kind::rename) return rename(path, resolved_path(call.new_path));
    const bool creates = call.kind == FileCall::Kind::make_folder ||
                         call.kind == FileCall::Kind::link ||
                         (call.kind == FileCall::Kind::open && (call.flags & O_CREAT) != 0);
    const bool makes_program =
        call.kind == FileCall::Kind::open && creates && (call.value & S_IXUSR) != 0;
    if (makes_program && is_absent(path) && !is_shadowed(path)) scratch_.insert(path);
    if (passes(path, creates)) return {};

    switch (call.kind) {
        case FileCall::Kind::open: return open(call, path);
        case FileCall::Kind::remove: return remove(path);
        case FileCall::Kind::link: return FileReply::failure(EPERM);
        case FileCall::Kind::set_attributes: return set_attributes(call, path);
        case FileCall::Kind::truncate:
            return reply_for(::truncate(copy_in(path).c_str(), static_cast<off_t>(call.value)));
        case FileCall::Kind::make_folder:
            if (!is_shadowed(path) && path_exists(path)) return FileReply::failure(EEXIST);
            if (::mkdir(copy_in(path).c_str(), 0777) != 0) return FileReply::failure(errno);
            if (::mkdir(path.c_str(), 0777) == 0) folders_.insert(path);
            return FileReply::success();
        default: return is_shadowed(path) ? probe(call, shadow_.path() + path) : FileReply{};
    }
}

FileReply ShadowFiles::open(const FileCall& call, const std::string& path) {
    const bool writes = (call.flags & (O_ACCMODE | O_CREAT | O_TRUNC)) != 0;
    // Pipes, devices and folders have no contents to protect.
    if (!is_shadowed(path) && (!writes || (path_exists(path) && !is_regular_file(path)))) return {};
    const std::string copy = copy_in(path, (call.flags & O_TRUNC) == 0);
    Descriptor file(::open(copy.c_str(), call.flags, static_cast<mode_t>(call.value)));
    return file.is_open() ? FileReply{true, 0, std::move(file)} : FileReply::failure(errno);
}

FileReply ShadowFiles::set_attributes(const FileCall& call, const std::string& path) {
    // A linker writes its program first, and then makes it executable.
    std::error_code failed;
    if ((call.value & S_IXUSR) == 0 || !is_absent(path) ||
        !fs::copy_file(shadow_.path() + path, path, failed))
        return FileReply::success();
    scratch_.insert(path);
    return {};
}

FileReply ShadowFiles::rename(const std::string& from, const std::string& to) {
    if (passes(from, false) && passes(to, true)) return {};
    // Fail as between two file systems, so that `mv` and similar tools copy instead.
    if (passes(from, false) || passes(to, true) || is_folder(from))
        return FileReply::failure(EXDEV);
    const std::string source = copy_in(from);
    if (!path_exists(source)) return FileReply::failure(ENOENT);
    if (::rename(source.c_str(), copy_in(to, false).c_str()) != 0) return FileReply::failure(errno);
    if (path_exists(from)) removed_.insert(from);
    return FileReply::success();
}

FileReply ShadowFiles::remove(const std::string& path) {
    const bool is_real = path_exists(path) && removed_.insert(path).second;
    const int result = std::remove((shadow_.path() + path).c_str());
    return reply_for(is_real ? 0 : result);
}

bool ShadowFiles::passes(const std::string& path, bool creates) {
    const auto holds_path = [&](const std::string& folder) { return is_within(path, folder); };
    if (holds_path(shadow_.path()) || std::ranges::any_of(scratch_, holds_path)) return true;
    const bool is_scratch = creates && holds_path(parent_of(shadow_.path())) &&
                            std::ranges::none_of(homes_, holds_path) && is_absent(path) &&
                            !is_shadowed(path) && path_exists(parent_of(path));
    if (is_scratch) scratch_.insert(path);
    return is_scratch;
}

bool ShadowFiles::is_shadowed(const std::string& path) const {
    return removed_.contains(path) || folders_.contains(path) ||
           (path_exists(shadow_.path() + path) && !is_folder(path));
}

std::string ShadowFiles::copy_in(const std::string& path, bool keep_contents) {
    std::string copy = shadow_.path() + path;
    // Errors are ignored: the call then fails in the shadow, and never reaches the real file.
    std::error_code failed;
    if (is_folder(parent_of(path))) fs::create_directories(parent_of(copy), failed);
    if (is_shadowed(path) || !is_regular_file(path)) return copy;
    if (keep_contents) {
        fs::copy_file(path, copy, failed);
    } else {
        ::mknod(copy.c_str(), S_IFREG | 0666, 0);
    }
    return copy;
}

}  // namespace sungka::arena
