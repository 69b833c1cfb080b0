#include "arena/base/files.hpp"

#include <fcntl.h>

#include <algorithm>
#include <cstdio>
#include <filesystem>

#include <fmt/core.h>

#include "arena/base/errors.hpp"
#include "arena/base/lines.hpp"

namespace sungka::arena {

namespace fs = std::filesystem;

Descriptor open_file(const std::string& path, int flags, Readers readers) {
    Descriptor file(
        ::open(path.c_str(), flags | O_CLOEXEC, readers == Readers::owner ? 0600 : 0666));
    if (!file.is_open()) throw_system_error("cannot open " + path, errno);
    return file;
}

void read_in_pieces(const std::string& path, const std::function<void(std::string_view)>& take) {
    const Descriptor file = open_file(path, O_RDONLY);
    std::string piece(64 * kibibyte, '\0');
    while (const ssize_t count = ::read(file.get(), piece.data(), piece.size())) {
        if (count < 0) throw_system_error("cannot read " + path, errno);
        take({piece.data(), static_cast<std::size_t>(count)});
    }
}

std::string read_file(const std::string& path) {
    std::string contents;
    read_in_pieces(path, [&](std::string_view piece) { contents += piece; });
    return contents;
}

void read_lines(const std::string& path, std::size_t largest_file, std::size_t longest_line,
                const std::function<void(std::string_view)>& take) {
    const auto check_size = [&](std::uintmax_t size) {
        if (size <= largest_file) return;
        throw InputError(
            fmt::format("{} is larger than the limit of {} MiB", path, largest_file / mebibyte));
    };
    if (is_regular_file(path)) check_size(fs::file_size(path));

    std::size_t size = 0;
    const auto source = [&](const TextVisitor& visit) {
        read_in_pieces(path, [&](std::string_view piece) {
            check_size(size += piece.size());
            visit(piece);
        });
    };
    for_each_line(path, source, longest_line, take);
}

void write_file(const std::string& path, std::string_view contents, Readers readers) {
    const std::string draft = path + ".new";
    const Descriptor file = open_file(draft, O_WRONLY | O_CREAT | O_TRUNC, readers);
    while (!contents.empty()) {
        const ssize_t count = ::write(file.get(), contents.data(), contents.size());
        if (count < 0) break;
        contents.remove_prefix(count);
    }
    if (contents.empty() && std::rename(draft.c_str(), path.c_str()) == 0) return;
    const int error = errno;
    std::remove(draft.c_str());
    throw_system_error("cannot write " + path, error);
}

void make_folders(const std::string& path) {
    std::error_code error;
    fs::create_directories(path, error);
    if (error) throw_system_error("cannot make the folder " + path, error.value());
}

std::string make_private_folder(const std::string& path) {
    make_folders(path);
    fs::permissions(path, fs::perms::owner_all);
    return path;
}

bool path_exists(const std::string& path) {
    std::error_code unreadable;
    return fs::exists(path, unreadable);
}

bool is_regular_file(const std::string& path) {
    std::error_code unreadable;
    return fs::is_regular_file(path, unreadable);
}

bool is_folder(const std::string& path) {
    std::error_code unreadable;
    return fs::is_directory(path, unreadable);
}

bool is_within(std::string_view path, std::string_view folder) {
    return path.starts_with(folder) &&
           (path.size() == folder.size() || folder.ends_with('/') || path[folder.size()] == '/');
}

std::string parent_of(const std::string& path) {
    return path.substr(0, std::max<std::size_t>(path.rfind('/'), 1));
}

std::string resolved_path(const std::string& path) {
    std::error_code unreadable;
    const std::string resolved = fs::weakly_canonical(path, unreadable);
    return unreadable ? path : resolved;
}

std::string absolute_path(const std::string& path, const std::string& folder) {
    fs::path whole;
    for (const fs::path& part : fs::current_path() / folder / path) {
        // Keep ".." after a link, because it means the parent of the link's target.
        std::error_code unreadable;
        if (part == ".." && whole.filename() != ".." && !fs::is_symlink(whole, unreadable)) {
            whole = whole.parent_path();
        } else if (part != "." && !part.empty()) {
            whole /= part;
        }
    }
    return whole;
}

std::string program_folder() {
    return fs::read_symlink("/proc/self/exe").parent_path();
}

std::string shipped_path(const std::string& relative) {
    return absolute_path("../share/sungka/" + relative, program_folder());
}

}  // namespace sungka::arena
