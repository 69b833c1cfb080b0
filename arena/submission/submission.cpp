#include "arena/submission/submission.hpp"

#include <algorithm>
#include <filesystem>
#include <set>

#include <fmt/core.h>

#include "arena/base/digest.hpp"
#include "arena/base/display.hpp"
#include "arena/base/errors.hpp"
#include "arena/base/files.hpp"
#include "arena/submission/source_text.hpp"
#include "arena/submission/submission_files.hpp"
#include "arena/submission/submission_names.hpp"
#include "engine/text.hpp"

namespace sungka::arena {
namespace {

namespace fs = std::filesystem;

constexpr int most_inner_archives = 2;
constexpr std::size_t largest_manifest = 4 * kibibyte;
constexpr std::size_t longest_class_name = 200;

/// Leaves room in a file's name for a number and an extension.
constexpr std::size_t longest_id = 200;

std::string id_from(std::string_view name) {
    // The cut may split a character, which the second pass replaces.
    return normal_name(normal_name(name).substr(0, longest_id));
}

std::string short_id(const fs::path& path) {
    std::string name = path.filename();
    std::error_code unreadable;
    if (!fs::is_directory(path, unreadable)) name.resize(name.size() - extension_of(name).size());
    return id_from(name);
}

/// The one folder or file at the top, if everything else there is a document, such as a report. A
/// folder ends in a slash.
std::optional<std::string> lone_item(const FileSet& files) {
    std::set<std::string> items;
    for (const auto& [path, contents] : files) {
        const std::size_t slash = path.find('/');
        if (slash != std::string::npos) {
            items.insert(path.substr(0, slash + 1));
        } else if (!is_document(path)) {
            items.insert(path);
        }
    }
    return items.size() == 1 ? std::optional(*items.begin()) : std::nullopt;
}

FileSet unwrapped(FileSet files, const SubmissionLimits& limits, std::vector<std::string>& notes) {
    int archives = 0;
    while (const auto item = lone_item(files)) {
        if (item->ends_with('/')) {
            FileSet inner;
            for (auto& [path, contents] : files) {
                if (path.starts_with(*item)) inner[path.substr(item->size())] = std::move(contents);
            }
            files = std::move(inner);
        } else if (!is_archive(*item)) {
            break;
        } else if (++archives > most_inner_archives) {
            throw InputError(
                fmt::format("it has archives within it more than {} deep", most_inner_archives));
        } else {
            files = at_place(quote(*item),
                             [&] { return read_inner_archive(files.at(*item), limits, notes); });
        }
    }
    return files;
}

/// javac refuses a byte-order mark, a comment in a Windows code page, and a public class in a file
/// that a course system has renamed. Each of these builds on the contestant's own machine.
void fix_java(FileSet& files, std::vector<std::string>& notes) {
    std::vector<std::string> sources;
    for (auto& [path, contents] : files) {
        if (!path.ends_with(".java")) continue;
        if (contents.starts_with("\ufeff")) contents.erase(0, 3);
        if (std::string valid = valid_utf8(contents); valid != contents) {
            contents = std::move(valid);
            notes.push_back(quote(path) + " is not UTF-8, so its accented letters are lost");
        }
        sources.push_back(path);
    }
    for (const std::string& path : sources) {
        const std::string type = outline_java(files.at(path)).public_type;
        const std::string due = fs::path(path).replace_filename(normal_name(type) + ".java");
        if (type.empty() || due.size() > longest_class_name || files.contains(due)) continue;
        const auto below = files.lower_bound(due + '/');
        if (below != files.end() && below->first.starts_with(due + '/')) continue;
        files[due] = std::move(files.extract(path).mapped());
        notes.push_back(quote(path) + " is renamed " + quote(due) + ", after its public class");
    }
}

void check_layout(const FileSet& files, std::vector<std::string>& notes) {
    if (files.empty()) throw InputError("it holds no files");
    const std::string manifest(manifest_name);
    for (const auto& [path, contents] : files) {
        if (path == manifest && contents.size() > largest_manifest) {
            throw InputError(
                fmt::format("{} is larger than {} KiB", manifest, largest_manifest / kibibyte));
        }
        if (lower_case(path).find(manifest) != std::string::npos && !files.contains(manifest)) {
            notes.push_back(fmt::format("{} is not read: a manifest is {} in the top folder",
                                        quote(path), manifest));
        }
    }
}

std::string hash_as_handed_in(const std::string& path, const SubmissionLimits& limits) {
    std::error_code error;
    const bool readable = fs::is_regular_file(fs::symlink_status(path, error)) &&
                          ::access(path.c_str(), R_OK) == 0 &&
                          fs::file_size(path, error) <= limits.size_mb * mebibyte * junk_allowance;
    return readable ? sha256_of_path(path) : "";
}

}  // namespace

std::vector<Submission> list_submissions(const std::string& folder) {
    std::vector<Submission> submissions;
    std::multiset<std::string> short_ids;
    std::error_code error;
    for (fs::directory_iterator entry(absolute_path(folder), error), end; entry != end;
         entry.increment(error)) {
        if (is_junk(entry->path().filename().native())) continue;
        submissions.push_back({short_id(entry->path()), entry->path()});
        short_ids.insert(submissions.back().id);
    }
    if (error) throw_system_error("cannot read the submissions in " + folder, error.value());

    std::ranges::sort(submissions, {}, &Submission::path);
    std::set<std::string> taken;
    for (Submission& submission : submissions) {
        const std::string name = short_ids.count(submission.id) > 1
                                     ? id_from(fs::path(submission.path).filename().native())
                                     : submission.id;
        submission.id = name;
        for (int number = 2; !taken.insert(submission.id).second; ++number) {
            submission.id = fmt::format("{}-{}", name, number);
        }
    }
    std::ranges::sort(submissions, {}, &Submission::id);
    return submissions;
}

Submission submission_at(const std::string& path) {
    std::error_code error;
    const fs::path real = fs::canonical(path, error);
    if (error) throw_system_error("cannot read " + path, error.value());
    return {short_id(absolute_path(path)), real};
}

Unpacked unpack(const Submission& submission, const std::string& folder,
                const SubmissionLimits& limits) {
    Unpacked unpacked{.folder = absolute_path(folder)};
    FileSet files;
    try {
        files = unwrapped(read_submitted(submission.path, limits, unpacked.notes), limits,
                          unpacked.notes);
        fix_java(files, unpacked.notes);
        check_layout(files, unpacked.notes);
    } catch (const InputError& error) {
        unpacked.rejection = printable(error.what());
        unpacked.hash = hash_as_handed_in(submission.path, limits);
        return unpacked;
    }

    write_files(files, unpacked.folder, false);
    for (const auto& [path, contents] : files) unpacked.files.push_back(path);
    unpacked.hash = sha256_of_path(unpacked.folder);
    if (!files.contains(std::string(manifest_name))) return unpacked;
    try {
        unpacked.manifest = read_manifest(unpacked.folder + '/' + std::string(manifest_name));
    } catch (const InputError& error) {
        std::string_view reason = error.what();
        if (reason.starts_with(unpacked.folder)) reason.remove_prefix(unpacked.folder.size() + 1);
        unpacked.rejection = printable(reason);
    }
    return unpacked;
}

}  // namespace sungka::arena
