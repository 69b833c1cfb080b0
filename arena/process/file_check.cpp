#include "arena/process/file_check.hpp"

#include <sys/stat.h>

#include <fmt/core.h>

#include "arena/base/digest.hpp"
#include "arena/base/errors.hpp"
#include "arena/base/files.hpp"
#include "arena/model/program_files.hpp"

namespace sungka::arena {

std::string stamp_of(const std::string& path) {
    struct stat status {};
    if (::stat(path.c_str(), &status) != 0 || !S_ISREG(status.st_mode)) return "";
    return fmt::format("{} {} {}.{}", status.st_ino, status.st_size, status.st_ctim.tv_sec,
                       status.st_ctim.tv_nsec);
}

std::string FileCheck::change_in(const Program& program, const BotFile& file) {
    if (!file.is_hashed()) return "";
    const std::string& source = file.source();
    if (!path_exists(source)) return source + " has gone";
    std::string stamp = stamp_of(source);
    if (stamp.empty()) {
        for (const std::string& path : contents_of(program, file)) stamp += path + stamp_of(path);
        stamp = sha256(stamp);
    }
    const std::scoped_lock lock(mutex_);
    std::string& matching = matched_[{source, file.sha256}];
    if (stamp == matching) return "";
    try {
        if (hash_of_file(program, file) != file.sha256) return source + " has changed";
    } catch (const InputError& error) {
        return fmt::format("{} has changed ({})", source, error.what());
    }
    matching = stamp;
    return "";
}

std::string FileCheck::change_in(const Program& program) {
    for (const BotFile& file : program.files) {
        if (std::string change = change_in(program, file); !change.empty()) return change;
    }
    return "";
}

std::string FileCheck::hash_as_opened(const std::string& path, const std::string& stamp) {
    if (stamp_of(path) != stamp) return "";
    std::string hash;
    try {
        hash = sha256_of_path(path);
    } catch (const InputError&) {
        if (stamp_of(path) == stamp) throw;
    }
    if (stamp_of(path) != stamp) return "";
    const std::scoped_lock lock(mutex_);
    matched_[{path, hash}] = stamp;
    return hash;
}

}  // namespace sungka::arena
