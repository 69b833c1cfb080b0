#include "arena/base/durable.hpp"

#include <fcntl.h>

#include <filesystem>

#include "arena/base/errors.hpp"
#include "arena/base/files.hpp"

namespace sungka::arena {
namespace {

[[noreturn]] void fail_to_keep(const std::string& path) {
    throw MachineError("cannot write " + path + ": " + std::generic_category().message(errno));
}

}  // namespace

void write_all(const Descriptor& file, std::string_view bytes, const std::string& path) {
    while (!bytes.empty()) {
        const ssize_t count = ::write(file.get(), bytes.data(), bytes.size());
        if (count < 0) fail_to_keep(path);
        bytes.remove_prefix(count);
    }
}

void sync_path(const std::string& path) {
    const Descriptor file = open_file(path, O_RDONLY);
    if (::fsync(file.get()) != 0) fail_to_keep(path);
}

void sync_tree(const std::string& folder) {
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder))
        sync_path(entry.path());
    sync_path(folder);
    sync_path(parent_of(absolute_path(folder)));
}

}  // namespace sungka::arena
