#include "arena/submission/submission_files.hpp"

#include <archive.h>
#include <archive_entry.h>
#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>

#include <algorithm>
#include <clocale>
#include <filesystem>
#include <memory>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "arena/base/errors.hpp"
#include "arena/base/files.hpp"
#include "arena/submission/submission_names.hpp"
#include "engine/text.hpp"

namespace sungka::arena {
namespace {

constexpr std::size_t deepest_path = 32;
constexpr std::size_t longest_path = 1024;
constexpr std::size_t longest_name = 250;  // a file is first written as NAME.new
constexpr std::size_t most_notes = 10;

/// Fills a buffer and returns the count, which is 0 at the end.
using Source = std::function<std::size_t(char* buffer, std::size_t size)>;

enum class Junk { dropped, kept };

/// The relative path to keep a file under, or nothing for a junk file.
std::optional<std::string> clean_path(std::string_view written, Junk junk = Junk::dropped) {
    const std::filesystem::path path = normal_name(written);
    if (path.is_absolute() || std::count(path.begin(), path.end(), "..") > 0) {
        throw InputError("the name " + quote(written) + " leads outside the submission");
    }
    std::vector<std::string> parts;
    for (const std::filesystem::path& part : path) {
        if (part == "." || part.empty()) continue;
        const bool unwanted =
            is_junk(part.native()) || (!parts.empty() && is_own_run(parts.back(), part.native()));
        if (unwanted && junk == Junk::dropped) return std::nullopt;
        parts.push_back(part);
    }
    if (parts.empty()) return std::nullopt;
    if (parts.size() > deepest_path || path.native().size() > longest_path ||
        std::ranges::max(parts, {}, &std::string::size).size() > longest_name) {
        throw InputError(fmt::format(
            "the name {} is past the limits of {} levels, {} bytes a level and {} in all",
            quote(written), deepest_path, longest_name, longest_path));
    }
    return fmt::format("{}", fmt::join(parts, "/"));
}

class Collector {
public:
    Collector(const SubmissionLimits& limits, std::vector<std::string>& notes)
        : limits_(limits), notes_(notes) {}

    void add(const std::string& path, const Source& source) {
        if (++count_ > limits_.files) {
            throw InputError(fmt::format("it holds more than {} files", limits_.files));
        }
        std::string contents;
        while (const std::size_t size = source(piece_.data(), piece_.size())) {
            if ((size_ += size) > limits_.size_mb * mebibyte) {
                throw InputError(fmt::format("it unpacks to more than {} MiB", limits_.size_mb));
            }
            contents.append(piece_, 0, size);
        }
        files_[path] = std::move(contents);
    }

    /// A tar holds the second name of a file as a hard link to the first.
    void add_copy(const std::string& path, const std::string& original) {
        const auto found = files_.find(original);
        if (found == files_.end()) return leave_out(path);
        std::size_t done = 0;
        add(path, [&](char* buffer, std::size_t size) {
            size = found->second.copy(buffer, size, done);
            done += size;
            return size;
        });
    }

    void leave_out(const std::string& path) {
        if (notes_.size() < most_notes) {
            notes_.push_back(quote(path) + " is left out because it is a link or a device");
        }
    }

    /// Every entry counts here, kept or not.
    void count_entry(std::int64_t size) {
        const std::int64_t most_mb = std::int64_t{junk_allowance} * limits_.size_mb;
        const std::int64_t most_entries = std::int64_t{junk_allowance} * limits_.files;
        const auto room = most_mb * static_cast<std::int64_t>(mebibyte) - size_with_junk_;
        if (++entries_ > most_entries) {
            throw InputError(fmt::format("it holds more than {} files", limits_.files));
        }
        if (size > room) {
            throw InputError(fmt::format("it unpacks to more than {} MiB", limits_.size_mb));
        }
        size_with_junk_ += std::max<std::int64_t>(size, 0);
    }

    FileSet take() {
        for (const auto& [path, contents] : files_) {
            const auto below = files_.lower_bound(path + '/');
            if (below != files_.end() && below->first.starts_with(path + '/')) {
                throw InputError(quote(path) + " is both a file and a folder");
            }
        }
        return std::move(files_);
    }

private:
    SubmissionLimits limits_;
    std::vector<std::string>& notes_;
    FileSet files_;
    std::string piece_ = std::string(64 * kibibyte, '\0');
    int count_ = 0;
    std::size_t size_ = 0;
    std::int64_t entries_ = 0;
    std::int64_t size_with_junk_ = 0;
};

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

class ArchiveReader {
public:
    explicit ArchiveReader(Junk junk = Junk::dropped) : junk_(junk) {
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
    void read_into(Collector& collector, int status) const {
        if (status != ARCHIVE_OK) refuse();
        archive_entry* entry = nullptr;
        while ((status = archive_read_next_header(handle(), &entry)) != ARCHIVE_EOF) {
            if (status < ARCHIVE_WARN || archive_entry_pathname(entry) == nullptr) refuse();
            read_entry(entry, collector);
        }
    }

private:
    void read_entry(archive_entry* entry, Collector& collector) const {
        collector.count_entry(archive_entry_size(entry));
        const auto path = clean_path(archive_entry_pathname(entry), junk_);
        if (!path || archive_entry_filetype(entry) == AE_IFDIR) return;
        if (archive_entry_is_encrypted(entry) != 0) throw InputError("it is locked by a password");
        if (const char* original = archive_entry_hardlink(entry)) {
            const auto name = std::filesystem::path(normal_name(original)).lexically_normal();
            collector.add_copy(*path, name);
        } else if (archive_entry_filetype(entry) != AE_IFREG) {
            collector.leave_out(*path);
        } else {
            collector.add(*path, [this](char* buffer, std::size_t size) {
                const la_ssize_t count = archive_read_data(handle(), buffer, size);
                if (count < 0) refuse();
                return static_cast<std::size_t>(count);
            });
        }
    }

    [[noreturn]] void refuse() const {
        const char* reason = archive_error_string(handle());
        throw InputError(fmt::format("it cannot be read as a zip or tar archive ({})",
                                     trim(reason != nullptr ? reason : "it is cut short")));
    }

    Junk junk_;
    Utf8Locale locale_;
    std::unique_ptr<archive, int (*)(archive*)> archive_{archive_read_new(), archive_read_free};
};

/// Returns a closed descriptor unless `name` is a plain file or a folder. All access uses
/// descriptors, so that a contestant who can still write to the folder cannot swap a link in
/// meanwhile.
Descriptor open_plain(int folder, const std::string& name, const std::string& shown,
                      struct stat& status) {
    const auto is_plain = [&] { return S_ISREG(status.st_mode) || S_ISDIR(status.st_mode); };
    if (::fstatat(folder, name.c_str(), &status, AT_SYMLINK_NOFOLLOW) == 0 && !is_plain())
        return {};
    Descriptor file(
        ::openat(folder, name.c_str(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_NOCTTY | O_CLOEXEC));
    if (!file.is_open() || ::fstat(file.get(), &status) != 0) {
        throw_system_error("cannot read " + quote(shown), errno);
    }
    return is_plain() ? std::move(file) : Descriptor();
}

void collect_file(const Descriptor& file, const std::string& path, Collector& collector) {
    collector.add(path, [&](char* buffer, std::size_t size) {
        const ssize_t count = ::read(file.get(), buffer, size);
        if (count < 0) throw_system_error("cannot read " + quote(path), errno);
        return static_cast<std::size_t>(count);
    });
}

void read_folder(const Descriptor& folder, const std::string& prefix, Collector& collector) {
    const std::unique_ptr<DIR, int (*)(DIR*)> listing(
        ::fdopendir(::fcntl(folder.get(), F_DUPFD_CLOEXEC, 0)), ::closedir);
    if (!listing) throw MachineError("cannot list a submission: out of descriptors or memory");
    while (const dirent* entry = ::readdir(listing.get())) {
        const std::string name = entry->d_name;
        if (name == "." || name == "..") continue;
        collector.count_entry(0);
        const auto path = clean_path(prefix + name);
        if (!path) continue;
        struct stat status {};
        const Descriptor item = open_plain(folder.get(), name, *path, status);
        if (!item.is_open()) {
            collector.leave_out(*path);
        } else if (S_ISDIR(status.st_mode)) {
            read_folder(item, *path + '/', collector);
        } else {
            collect_file(item, *path, collector);
        }
    }
}

FileSet read_from_memory(std::string_view bytes, Junk junk, Collector collector) {
    const ArchiveReader reader(junk);
    reader.read_into(collector,
                     archive_read_open_memory(reader.handle(), bytes.data(), bytes.size()));
    return collector.take();
}

}  // namespace

FileSet read_submitted(const std::string& path, const SubmissionLimits& limits,
                       std::vector<std::string>& notes) {
    const std::string name = std::filesystem::path(path).filename();
    struct stat status {};
    const Descriptor item = open_plain(AT_FDCWD, path, name, status);
    if (!item.is_open()) throw InputError("it is a link or a device, not a file or a folder");

    Collector collector(limits, notes);
    if (S_ISDIR(status.st_mode)) {
        read_folder(item, "", collector);
    } else if (is_archive(name)) {
        // A zip's list of entries is read whole, before any of them can be counted.
        Collector(limits, notes).count_entry(status.st_size);
        const ArchiveReader reader;
        reader.read_into(collector, archive_read_open_fd(reader.handle(), item.get(), 65536));
    } else if (const auto kept = clean_path(name)) {
        collect_file(item, *kept, collector);
    }
    return collector.take();
}

FileSet read_inner_archive(std::string_view bytes, const SubmissionLimits& limits,
                           std::vector<std::string>& notes) {
    return read_from_memory(bytes, Junk::dropped, {limits, notes});
}

FileSet read_build_archive(std::string_view bytes, const SubmissionLimits& limits) {
    std::vector<std::string> notes;
    return read_from_memory(bytes, Junk::kept, {limits, notes});
}

void write_files(const FileSet& files, const std::string& folder, bool executable) {
    namespace fs = std::filesystem;
    make_folders(folder);
    for (const auto& [path, contents] : files) {
        const fs::path target = fs::path(folder) / path;
        make_folders(target.parent_path());
        write_file(target, contents);
    }
    fs::permissions(folder, fs::perms{0755});
    for (const auto& entry : fs::recursive_directory_iterator(folder)) {
        fs::permissions(entry,
                        executable || entry.is_directory() ? fs::perms{0755} : fs::perms{0644});
    }
}

}  // namespace sungka::arena
