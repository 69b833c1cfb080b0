#include "arena/submission/assembly.hpp"

#include <algorithm>
#include <filesystem>
#include <set>

#include <fmt/core.h>

#include "arena/base/files.hpp"
#include "arena/submission/course_names.hpp"
#include "arena/submission/rejection.hpp"
#include "arena/submission/submission_files.hpp"
#include "arena/submission/submission_names.hpp"
#include "engine/text.hpp"

namespace sungka::arena {
namespace {

namespace fs = std::filesystem;
using Notes = std::vector<std::string>;

constexpr int most_inner_archives = 2;
constexpr std::size_t most_searched_archives = 4;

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

bool has_source(const FileSet& files, std::string_view word = "") {
    return std::ranges::any_of(files, [&](const auto& file) {
        return syntax_of(file.first) != Syntax::none && file.second.find(word) != std::string::npos;
    });
}

class Unwrapper {
public:
    Unwrapper(const SubmissionLimits& limits, Notes& notes, int depth_left)
        : limits_(limits), notes_(notes), depth_left_(depth_left) {}

    Project unwrapped(FileSet files) const {
        Project project{std::move(files)};
        auto item = lone_item(project.files);
        for (; item && item->ends_with('/'); item = lone_item(project.files)) {
            FileSet inner;
            for (auto& [path, contents] : project.files) {
                if (path.starts_with(*item)) inner[path.substr(item->size())] = std::move(contents);
            }
            project = {std::move(inner), project.wrapper + *item};
        }
        if (item && is_archive(*item)) return opened(project.files, *item);
        auto inner = project_in_an_archive(project.files);
        return inner ? std::move(*inner) : std::move(project);
    }

private:
    Project opened(const FileSet& files, const std::string& archive) const {
        if (depth_left_ == 0) {
            throw InputError(
                fmt::format("it has archives within it more than {} deep", most_inner_archives));
        }
        FileSet inner;
        try {
            inner = read_inner_archive(files.at(archive), limits_, notes_);
        } catch (const InputError& error) {
            throw Rejection(quote(archive) + ": " + error.what(), Rejection::fix_for(error));
        }
        return Unwrapper(limits_, notes_, depth_left_ - 1).unwrapped(std::move(inner));
    }

    /// For an archive that lies among screenshots, data or other archives.
    std::optional<Project> project_in_an_archive(const FileSet& files) const {
        if (has_source(files, "ugiok")) return std::nullopt;
        const bool has_loose_source = has_source(files);
        std::vector<std::string> archives;
        FileSet loose;
        for (const auto& [path, contents] : files) {
            if (is_archive(path)) {
                if (!has_loose_source || !looks_unused(path)) archives.push_back(path);
            } else if (!is_attachment(path)) {
                loose[path] = contents;
            }
        }
        if (archives.size() == 1 && loose.empty()) return opened(files, archives[0]);
        if (archives.size() > most_searched_archives) return std::nullopt;

        std::map<std::string, Project> found;
        for (const std::string& archive : archives) {
            try {
                Project inner = opened(files, archive);
                if (has_source(inner.files, has_loose_source ? "ugiok" : "")) {
                    found[archive] = std::move(inner);
                }
            } catch (const InputError&) {
                if (!has_loose_source && archives.size() == 1) throw;
            }
        }
        if (found.empty()) return std::nullopt;
        Project project = only_bot_among(std::move(found));
        if (const auto manifest = loose.find(std::string(manifest_name)); manifest != loose.end()) {
            project.files.erase(manifest->first);
        }
        project.files.merge(loose);
        return project;
    }

    static Project only_bot_among(std::map<std::string, Project> found) {
        const auto is_silent = [](const auto& each) {
            return !has_source(each.second.files, "ugiok");
        };
        if (!std::ranges::all_of(found, is_silent)) std::erase_if(found, is_silent);
        auto& [name, project] = *found.begin();
        for (const auto& [other_name, other] : found) {
            if (other.files == project.files) continue;
            throw Rejection(
                fmt::format("it holds two bots, in {} and {}", quote(name), quote(other_name)),
                "Hand in only the archive that has your final bot.");
        }
        return std::move(project);
    }

    SubmissionLimits limits_;
    Notes& notes_;
    int depth_left_;
};

/// Whether the code needs the file under this very name, as in `require("./depth-2.js")`.
bool is_named_by_code(const std::string& name, const std::vector<FileSet>& uploads) {
    return std::ranges::any_of(uploads, [&](const FileSet& files) {
        return !files.contains(name) && has_source(files, name);
    });
}

bool is_packed_bot(const FileSet& upload, const SubmissionLimits& limits) {
    if (upload.size() != 1) return false;
    const auto& [name, bytes] = *upload.begin();
    if (!is_archive(name) || looks_unused(name)) return false;
    try {
        Notes unwanted;
        return has_source(read_inner_archive(bytes, limits, unwanted), "ugiok");
    } catch (const InputError&) {
        return false;
    }
}

/// An archive is not opened beside a loose bot. So if the last bot to come is in an archive, the
/// loose sources before it must go. `uploads` are in the order of time.
void drop_sources_before_packed_bot(std::vector<FileSet>& uploads, const SubmissionLimits& limits,
                                    Notes& notes) {
    const auto loose_bot =
        std::find_if(uploads.rbegin(), uploads.rend(),
                     [](const FileSet& upload) { return has_source(upload, "ugiok"); });
    if (loose_bot == uploads.rend()) return;
    const auto packed = std::find_if(loose_bot.base(), uploads.end(), [&](const FileSet& upload) {
        return is_packed_bot(upload, limits);
    });
    if (packed == uploads.end()) return;
    notes.push_back(quote(packed->begin()->first) + " replaces the sources uploaded before it");
    for (auto earlier = uploads.begin(); earlier != packed; ++earlier) {
        if (has_source(*earlier)) earlier->clear();
    }
}

/// Gives one student's uploads their own names again. Of two with one name, the later one counts.
FileSet joined_uploads(std::vector<std::string> paths, const std::string& student,
                       const SubmissionLimits& limits, Notes& notes) {
    const auto name_of = [&](const std::string& path) {
        return course_name_of(path, student)
            .value_or(CourseName{.file = fs::path(path).filename()});
    };
    std::ranges::stable_sort(paths, {}, [&](const auto& path) { return name_of(path).upload; });
    std::vector<FileSet> uploads;
    SizeCount sizes(limits);
    for (const std::string& path : paths) {
        uploads.push_back(read_upload(path, name_of(path).file, limits, notes));
        sizes.add(uploads.back());
    }
    // Only Canvas says in which order the files came.
    if (name_of(paths[0]).upload > 0) drop_sources_before_packed_bot(uploads, limits, notes);
    FileSet files;
    for (std::size_t index = 0; index < paths.size(); ++index) {
        const CourseName course = name_of(paths[index]);
        for (const auto& [name, contents] : uploads[index]) {
            const bool may_have_suffix = course.upload > 0 && name == course.file;
            const std::string own = may_have_suffix && !is_named_by_code(name, uploads)
                                        ? without_upload_suffix(name)
                                        : name;
            if (is_junk(own)) continue;
            if (files.contains(own)) notes.push_back(quote(name) + " replaces an earlier upload");
            files[own] = contents;
            // A bot may compute the names of its data, as in weights-1.bin and weights-2.bin.
            if (is_data(own)) files[name] = contents;
        }
    }
    require_tree(files);
    return files;
}

std::string shown_name(const std::string& path) {
    return quote(fs::path(path).filename().native() + (is_folder(path) ? "/" : ""));
}

}  // namespace

Project assemble(const Submission& submission, const SubmissionLimits& limits, Notes& notes) {
    const Unwrapper unwrapper(limits, notes, most_inner_archives);
    const auto read_one = [&](const std::string& path) {
        return unwrapper.unwrapped(read_submitted(path, limits, notes));
    };
    const auto is_copy = [&](const std::string& path, const Project& project) {
        try {
            return read_one(path).files == project.files;
        } catch (const InputError&) {
            return false;
        }
    };
    Project project;
    if (submission.from_course) {
        std::vector<std::string> paths = submission.others;
        paths.push_back(submission.path);
        project = unwrapper.unwrapped(joined_uploads(paths, submission.id, limits, notes));
    } else if (submission.others.empty()) {
        project = read_one(submission.path);
    } else {
        try {
            project = read_one(submission.path);
        } catch (const InputError& error) {
            notes.push_back(shown_name(submission.path) + ": " + error.what());
        }
        for (const std::string& rival : submission.others) {
            if (is_copy(rival, project)) continue;
            throw Rejection(
                fmt::format("{} and {} have the same id, and differ. Remove the one that is not "
                            "the final work",
                            shown_name(submission.path), shown_name(rival)),
                "Tell the host which of the two is your final work.");
        }
    }
    require_tree(project.files);
    SizeCount(limits, SizeCount::Archives::as_data).add(project.files);
    return project;
}

}  // namespace sungka::arena
