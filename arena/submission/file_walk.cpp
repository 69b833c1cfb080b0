#include "arena/submission/file_walk.hpp"

#include <archive.h>
#include <archive_entry.h>
#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <clocale>
#include <memory>

#include <fmt/core.h>

#include "arena/base/display.hpp"
#include "arena/base/errors.hpp"
#include "arena/base/lines.hpp"
#include "arena/submission/rejection.hpp"
#include "engine/text.hpp"

namespace sungka::arena {
namespace {

/// libarchive converts names to the thread's locale, and loses those that do not fit it.
class Utf8Locale {
public:
    Utf8Locale() {
        // Never freed: libc shares its data between threads, under a lock that TSan cannot see.
        static const locale_t utf8 = ::newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
        if (utf8 == nullptr) throw MachineError("the locale C.UTF-8 is not installed");
        before_ = ::uselocale(utf8);
    }
    Utf8Locale(const Utf8Locale&) = delete;
    ~Utf8Locale() { ::uselocale(before_); }

private:
    locale_t before_;
};

/// The zip format's names are in code page 437 unless they are flagged as UTF-8. macOS writes UTF-8
/// with no flag, so libarchive cannot be told one encoding for all.
std::string zip_name(std::string name) {
    if (valid_utf8(name) != name) name = decoded(name, "CP437").value_or(name);
    std::ranges::replace(name, '\\', '/');
    return name;
}

class ArchiveReader {
public:
    ArchiveReader() {
        // Not `support_filter_all`, which runs outside programs on a stranger's bytes.
        for (const auto support :
             {archive_read_support_format_zip, archive_read_support_format_tar,
              archive_read_support_filter_gzip, archive_read_support_filter_bzip2,
              archive_read_support_filter_xz, archive_read_support_filter_zstd,
              archive_read_support_filter_lzip, archive_read_support_filter_lzma,
              archive_read_support_filter_lz4, archive_read_support_filter_compress}) {
            support(handle());
        }
    }

    archive* handle() const { return archive_.get(); }

    /// `status` is the result of opening the archive.
    void walk(int status, const EntryVisitor& visit) const {
        if (status != ARCHIVE_OK) refuse();
        archive_entry* entry = nullptr;
        while ((status = archive_read_next_header(handle(), &entry)) != ARCHIVE_EOF) {
            if (status < ARCHIVE_WARN || archive_entry_pathname(entry) == nullptr) refuse();
            visit(described(entry));
        }
    }

private:
    WalkedEntry described(archive_entry* entry) const {
        WalkedEntry walked{.name = archive_entry_pathname(entry),
                           .size = archive_entry_size(entry)};
        if ((archive_format(handle()) & ARCHIVE_FORMAT_BASE_MASK) == ARCHIVE_FORMAT_ZIP) {
            walked.name = zip_name(walked.name);
            walked.in_zip = archive_filter_code(handle(), 0) == ARCHIVE_FILTER_NONE;
        }
        if (archive_entry_filetype(entry) == AE_IFDIR || walked.name.ends_with('/')) {
            walked.kind = WalkedEntry::Kind::folder;
        } else if (const char* original = archive_entry_hardlink(entry)) {
            walked.kind = WalkedEntry::Kind::hard_link;
            walked.original = original;
        } else if (archive_entry_filetype(entry) != AE_IFREG) {
            walked.kind = WalkedEntry::Kind::other;
        }
        walked.read = [this, entry](char* buffer, std::size_t size) {
            if (archive_entry_is_encrypted(entry) != 0) {
                throw Rejection("it is locked by a password", "Pack it again with no password.");
            }
            const la_ssize_t count = archive_read_data(handle(), buffer, size);
            if (count < 0) refuse();
            return static_cast<std::size_t>(count);
        };
        return walked;
    }

    [[noreturn]] void refuse() const {
        const char* reason = archive_error_string(handle());
        throw Rejection(fmt::format("it cannot be read as a zip or tar archive ({})",
                                    trim(reason != nullptr ? reason : "it is cut short")),
                        "Pack it again as a zip archive, and see that it opens before you hand "
                        "it in. Renaming a file does not make it a zip archive.");
    }

    Utf8Locale locale_;
    std::unique_ptr<archive, int (*)(archive*)> archive_{archive_read_new(), archive_read_free};
};

void visit_folder(const OpenItem& folder, const std::string& prefix, const EntryVisitor& visit) {
    const int descriptor = folder.descriptor.get();
    const std::unique_ptr<DIR, int (*)(DIR*)> listing(
        ::fdopendir(::fcntl(descriptor, F_DUPFD_CLOEXEC, 0)), ::closedir);
    if (!listing) throw MachineError("cannot list a submission: out of descriptors or memory");
    ::rewinddir(listing.get());
    while (const dirent* entry = ::readdir(listing.get())) {
        const std::string name = entry->d_name;
        if (name == "." || name == "..") continue;
        struct stat status {};
        ::fstatat(descriptor, name.c_str(), &status, AT_SYMLINK_NOFOLLOW);
        WalkedEntry walked{prefix + name, S_ISDIR(status.st_mode)   ? WalkedEntry::Kind::folder
                                          : S_ISREG(status.st_mode) ? WalkedEntry::Kind::file
                                                                    : WalkedEntry::Kind::other};
        // Most of an environment's files are never read, so a file is opened only when it is.
        OpenItem item;
        walked.read = [&](char* buffer, std::size_t size) {
            if (!item.descriptor.is_open()) item = open_plain(descriptor, name, walked.name);
            return bytes_of(item, walked.name)(buffer, size);
        };
        const auto depth = static_cast<std::size_t>(std::ranges::count(prefix, '/'));
        if (walked.kind == WalkedEntry::Kind::folder && depth >= deepest_path)
            walked.kind = WalkedEntry::Kind::other;
        if (!visit(walked) || walked.kind != WalkedEntry::Kind::folder) continue;
        item = open_plain(descriptor, name, walked.name);
        if (item.is_folder) visit_folder(item, walked.name + '/', visit);
    }
}

}  // namespace

OpenItem open_plain(int folder, const std::string& name, const std::string& shown) {
    struct stat status {};
    const auto is_plain = [&] { return S_ISREG(status.st_mode) || S_ISDIR(status.st_mode); };
    if (::fstatat(folder, name.c_str(), &status, AT_SYMLINK_NOFOLLOW) == 0 && !is_plain())
        return {};
    Descriptor file(
        ::openat(folder, name.c_str(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_NOCTTY | O_CLOEXEC));
    if (!file.is_open() || ::fstat(file.get(), &status) != 0) {
        throw_system_error("cannot read " + quote(shown), errno);
    }
    if (!is_plain()) return {};
    return {std::move(file), S_ISDIR(status.st_mode), status.st_size};
}

ByteSource bytes_of(const OpenItem& file, const std::string& shown) {
    return [&](char* buffer, std::size_t size) {
        const ssize_t count = ::read(file.descriptor.get(), buffer, size);
        if (count < 0) throw_system_error("cannot read " + quote(shown), errno);
        return static_cast<std::size_t>(count);
    };
}

Walk walk_folder(const OpenItem& folder) {
    return [&](const EntryVisitor& visit) { visit_folder(folder, "", visit); };
}

Walk walk_archive(const OpenItem& file) {
    return [&](const EntryVisitor& visit) {
        const ArchiveReader reader;
        ::lseek(file.descriptor.get(), 0, SEEK_SET);
        reader.walk(archive_read_open_fd(reader.handle(), file.descriptor.get(), 65536), visit);
    };
}

Walk walk_archive(std::string_view bytes) {
    return [bytes](const EntryVisitor& visit) {
        const ArchiveReader reader;
        reader.walk(archive_read_open_memory(reader.handle(), bytes.data(), bytes.size()), visit);
    };
}

}  // namespace sungka::arena
