#include "arena/submission/submission_files.hpp"

#include <fcntl.h>

#include <algorithm>
#include <filesystem>

#include <fmt/core.h>

#include "arena/base/digest.hpp"
#include "arena/base/files.hpp"
#include "arena/submission/file_walk.hpp"
#include "arena/submission/node_packages.hpp"
#include "arena/submission/rejection.hpp"
#include "arena/submission/submission_names.hpp"
#include "arena/submission/tool_folders.hpp"
#include "engine/text.hpp"

namespace sungka::arena {
namespace {

namespace fs = std::filesystem;
using Notes = std::vector<std::string>;
using Wanted = std::function<bool(const std::string& path)>;

constexpr std::size_t longest_path = 1024;
constexpr std::size_t longest_name = 250;  // a file is first written as NAME.new
constexpr std::size_t most_notes = 10;

// These multiply the limits. A conda environment has some 100,000 files and a few GiB.
constexpr int entries_allowance = 250;
constexpr int zip_allowance = 100;
constexpr int name_allowance = 2;
constexpr int inner_archive_allowance = 4;
constexpr int package_allowance = 2;

constexpr const char* slimming =
    "Hand in only the sources and the data that the bot reads as it plays. Leave out "
    "environments, build folders, training data and recordings.";

[[noreturn]] void refuse_size(const SubmissionLimits& limits) {
    throw Rejection(fmt::format("it unpacks to more than {} MiB", limits.size_mb), slimming);
}

[[noreturn]] void refuse_count(const SubmissionLimits& limits) {
    throw Rejection(fmt::format("it holds more than {} files", limits.files), slimming);
}

enum class Junk { dropped, kept };

/// The relative path to keep a file under, or nothing for a junk file.
std::optional<std::string> clean_path(std::string_view written, Junk junk = Junk::dropped) {
    const fs::path path = normal_name(written);
    if (path.is_absolute() || std::count(path.begin(), path.end(), "..") > 0) {
        throw Rejection("the name " + quote(written) + " leads outside the submission",
                        "Put all the bot's files in one folder, and pack that folder.");
    }
    std::string clean;
    std::string previous;
    for (const fs::path& part : path) {
        if (part == "." || part.empty()) continue;
        const bool unwanted = is_junk(part.native()) || is_own_run(previous, part.native());
        if (unwanted && junk == Junk::dropped) return std::nullopt;
        previous = part;
        clean += (clean.empty() ? "" : "/") + previous;
    }
    return clean.empty() ? std::nullopt : std::optional(clean);
}

void require_short(const std::string& path) {
    const std::vector<std::string_view> parts = split(path, '/');
    if (parts.size() > deepest_path || path.size() > longest_path ||
        std::ranges::max(parts, {}, &std::string_view::size).size() > longest_name) {
        throw Rejection(
            fmt::format("the name {} is past the limits of {} levels, {} bytes a level and {} in "
                        "all",
                        quote(path), deepest_path, longest_name, longest_path),
            "Give that file a shorter name, or leave it out.");
    }
}

class Collector {
public:
    Collector(const SubmissionLimits& limits, Notes& notes, Junk junk = Junk::dropped)
        : limits_(limits), notes_(notes), junk_(junk), sizes_(limits) {}

    /// Passes the path of each file that is not junk to `wanted`, and keeps those that it takes.
    void collect(const Walk& walk, const Wanted& wanted) {
        std::int64_t entries = 0;
        auto room = static_cast<double>(limits_.size_mb * mebibyte);
        walk([&](const WalkedEntry& entry) {
            if (++entries > std::int64_t{entries_allowance} * limits_.files) refuse_count(limits_);
            room -= static_cast<double>(std::max<std::int64_t>(entry.size, 0)) /
                    (entry.in_zip ? zip_allowance : junk_allowance);
            room -= static_cast<double>(entry.name.size()) / name_allowance;
            if (room < 0) refuse_size(limits_);
            const auto path = clean_path(entry.name, junk_);
            if (path && entry.kind != WalkedEntry::Kind::folder && wanted(*path))
                keep(*path, entry);
            return path.has_value();
        });
    }

    void add(const std::string& path, const ByteSource& source) {
        require_short(path);
        sizes_.add_file(path);
        std::string contents;
        while (const std::size_t size = source(piece_.data(), piece_.size())) {
            sizes_.add_bytes(path, size);
            contents.append(piece_, 0, size);
        }
        files_[path] = std::move(contents);
    }

    FileSet take() {
        require_tree(files_);
        return std::move(files_);
    }

private:
    void keep(const std::string& path, const WalkedEntry& entry) {
        if (entry.kind == WalkedEntry::Kind::file) return add(path, entry.read);
        require_short(path);
        // A tar holds the second name of a file as a hard link to the first.
        const auto original = files_.find(fs::path(normal_name(entry.original)).lexically_normal());
        if (original != files_.end()) {
            std::size_t done = 0;
            add(path, [&](char* buffer, std::size_t size) {
                size = original->second.copy(buffer, size, done);
                done += size;
                return size;
            });
        } else if (notes_.size() < most_notes) {
            notes_.push_back(quote(path) + " is left out because it is a link or a device");
        }
    }

    SubmissionLimits limits_;
    Notes& notes_;
    Junk junk_;
    SizeCount sizes_;
    FileSet files_;
    std::string piece_ = std::string(64 * kibibyte, '\0');
};

/// The names are read first, because the file that marks a tool's folder may come last.
FileSet read_project(const Walk& walk, const SubmissionLimits& limits, Notes& notes) {
    const auto read = [&](const Wanted& wanted) {
        Collector collector(limits, notes);
        collector.collect(walk, wanted);
        return collector.take();
    };
    ToolFolders tools;
    bool has_packages = false;
    read([&](const std::string& path) {
        tools.notice(path);
        has_packages = has_packages || !package_of(path).empty();
        return false;
    });
    for (const std::string& folder : tools.settle()) {
        if (notes.size() < most_notes) {
            notes.push_back(quote(folder) + " is left out because it is an environment or a build");
        }
    }
    FileSet files = read(
        [&](const std::string& path) { return !tools.hold(path) && package_of(path).empty(); });
    if (!has_packages) return files;
    files.merge(imported_packages(files, [&](const Wanted& wanted) {
        return read([&](const std::string& path) { return !tools.hold(path) && wanted(path); });
    }));
    require_tree(files);
    return files;
}

FileSet read_item(const std::string& path, const std::string& name, bool opens_archive,
                  const SubmissionLimits& limits, Notes& notes) {
    const OpenItem item = open_plain(AT_FDCWD, path, fs::path(path).filename());
    if (!item.descriptor.is_open()) {
        throw InputError("it is a link or a device, not a file or a folder");
    }
    if (item.is_folder) return read_project(walk_folder(item), limits, notes);
    if (opens_archive && is_archive(name)) {
        // A zip's list of entries is read whole, before any of them can be counted.
        if (static_cast<std::size_t>(item.size) > limits.size_mb * mebibyte * junk_allowance) {
            refuse_size(limits);
        }
        return read_project(walk_archive(item), limits, notes);
    }
    Collector collector(limits, notes);
    if (const auto kept = clean_path(name)) collector.add(*kept, bytes_of(item, *kept));
    return collector.take();
}

}  // namespace

void SizeCount::add_file(const std::string& path) {
    const bool is_full = package_of(path).empty()
                             ? ++files_ > limits_.files
                             : ++package_files_ > limits_.files * package_allowance;
    if (is_full) refuse_count(limits_);
}

void SizeCount::add_bytes(const std::string& path, std::size_t count) {
    const std::size_t most = limits_.size_mb * mebibyte;
    const bool is_full = archives_ == Archives::to_open && is_archive(path)
                             ? (archive_bytes_ += count) > most * inner_archive_allowance
                             : (bytes_ += count) > most;
    if (is_full) refuse_size(limits_);
}

void SizeCount::add(const FileSet& files) {
    for (const auto& [path, contents] : files) {
        add_file(path);
        add_bytes(path, contents.size());
    }
}

FileSet read_submitted(const std::string& path, const SubmissionLimits& limits, Notes& notes) {
    return read_item(path, fs::path(path).filename(), true, limits, notes);
}

FileSet read_upload(const std::string& path, const std::string& name,
                    const SubmissionLimits& limits, Notes& notes) {
    return read_item(path, name, false, limits, notes);
}

FileSet read_inner_archive(std::string_view bytes, const SubmissionLimits& limits, Notes& notes) {
    return read_project(walk_archive(bytes), limits, notes);
}

FileSet read_build_archive(std::string_view bytes, const SubmissionLimits& limits) {
    Notes notes;
    Collector collector(limits, notes, Junk::kept);
    collector.collect(walk_archive(bytes), [](const std::string& /*path*/) { return true; });
    return collector.take();
}

void require_tree(const FileSet& files) {
    for (const auto& [path, contents] : files) {
        const auto below = files.lower_bound(path + '/');
        if (below != files.end() && below->first.starts_with(path + '/')) {
            throw Rejection(quote(path) + " is both a file and a folder", "Rename one of them.");
        }
    }
}

std::string hash_of_files(const FileSet& files) {
    std::string list;
    for (const auto& [path, contents] : files) list += '/' + path + '\0' + sha256(contents);
    return sha256(list);
}

void write_files(const FileSet& files, const std::string& folder, bool executable) {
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
