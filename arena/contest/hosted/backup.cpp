#include "arena/contest/hosted/backup.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <filesystem>

namespace sungka::arena {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t backup_piece = 256 * kibibyte;

/// A site can be made again. Closing a lock file or a store would drop this process's lock on it.
bool is_left_out_of_final(const std::string& name) {
    return name == "site" || name == ".lock" || name == RunFolder::queue_id_name ||
           name.starts_with("results.sqlite");
}

}  // namespace

Backup::Backup(const Hosting& hosting) : copies_(hosting.scratch_folder) {
    add_store(hosting.folder.path(), "");
    for (const std::string_view name :
         names(Hosting::links_name, "uploads", RunFolder::built_name, RunFolder::house_name)) {
        add_tree(hosting.folder.file(name), std::string(name));
    }
    items_.push_back({"finals", hosting.finals_folder});
    for (const fs::path& final : fs::directory_iterator(hosting.finals_folder)) {
        // A final with no store yet is begun again anyway.
        if (!path_exists(Store::path_in(final))) continue;
        const std::string prefix = "finals/" + final.filename().native() + '/';
        items_.push_back({prefix, final});
        add_store(final, prefix);
        for (const fs::path& path : fs::directory_iterator(final)) {
            if (!is_left_out_of_final(path.filename()))
                add_tree(path, prefix + path.filename().native());
        }
    }
}

void Backup::add_store(const std::string& folder, const std::string& prefix) {
    const std::string copy =
        make_private_folder(copies_.path() + '/' + std::to_string(items_.size()));
    Store(folder, Store::Access::read).copy_to(copy);
    fs::permissions(Store::path_in(copy), fs::perms::owner_read | fs::perms::owner_write);
    items_.push_back({prefix + "results.sqlite", Store::path_in(copy)});
}

void Backup::add_tree(const std::string& path, const std::string& name) {
    items_.push_back({name, path});
    std::error_code absent;
    if (!fs::is_directory(fs::symlink_status(path, absent))) return;
    for (const fs::path& below : fs::directory_iterator(path, absent))
        add_tree(below, name + '/' + below.filename().native());
}

std::string Backup::next() {
    std::string piece;
    while (piece.size() < backup_piece && !is_closed_) {
        if (unread_ > 0) {
            std::string bytes(std::min(unread_, backup_piece), '\0');
            const ssize_t count = ::read(file_.get(), bytes.data(), bytes.size());
            if (count <= 0) throw MachineError("a file could not be read for the backup");
            tar_.write({bytes.data(), static_cast<std::size_t>(count)});
            unread_ -= count;
        } else if (!items_.empty()) {
            begin_item(items_.front());
            items_.pop_front();
        } else {
            tar_.close();
            is_closed_ = true;
        }
        piece += tar_.take();
    }
    return piece;
}

void Backup::begin_item(const Item& item) {
    std::error_code not_a_link;
    if (const fs::path target = fs::read_symlink(item.path, not_a_link); !not_a_link)
        return tar_.add_link(item.name, target);
    file_ = Descriptor(::open(item.path.c_str(), O_RDONLY | O_CLOEXEC));
    if (!file_.is_open() && errno == ENOENT) return;  // a draft, or the copy of a repeated upload
    struct stat status {};
    if (!file_.is_open() || ::fstat(file_.get(), &status) != 0)
        throw_system_error("cannot read " + item.path, errno);
    unread_ = S_ISREG(status.st_mode) ? status.st_size : 0;
    tar_.begin(item.name, status.st_mode, unread_);
}

}  // namespace sungka::arena
