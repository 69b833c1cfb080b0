#include "arena/submission/submission.hpp"

#include <unistd.h>

#include <filesystem>

#include <fmt/core.h>

#include "arena/base/digest.hpp"
#include "arena/base/display.hpp"
#include "arena/base/files.hpp"
#include "arena/submission/assembly.hpp"
#include "arena/submission/rejection.hpp"
#include "arena/submission/source_repair.hpp"
#include "arena/submission/submission_files.hpp"
#include "engine/text.hpp"

namespace sungka::arena {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t largest_manifest = 4 * kibibyte;
constexpr const char* manifest_fix =
    "Correct sungka.toml. Its keys are alias, entry and language, each with a value in quotes.";

void check_layout(const FileSet& files, std::vector<std::string>& notes) {
    if (files.empty()) throw InputError("it holds no files");
    const std::string manifest(manifest_name);
    for (const auto& [path, contents] : files) {
        if (path == manifest && contents.size() > largest_manifest) {
            throw Rejection(
                fmt::format("{} is larger than {} KiB", manifest, largest_manifest / kibibyte),
                manifest_fix);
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

void write_out(Unpacked& unpacked) {
    write_files(unpacked.contents, unpacked.folder, false);
    for (const auto& [path, contents] : unpacked.contents) unpacked.files.push_back(path);
}

void add_manifest(Unpacked& unpacked) {
    if (!unpacked.contents.contains(std::string(manifest_name))) return;
    try {
        unpacked.manifest = read_manifest(unpacked.folder + '/' + std::string(manifest_name));
    } catch (const InputError& error) {
        std::string_view reason = error.what();
        if (reason.starts_with(unpacked.folder)) reason.remove_prefix(unpacked.folder.size() + 1);
        unpacked.rejection = printable(reason);
        unpacked.fix = manifest_fix;
    }
}

}  // namespace

Unpacked unpack(const Submission& submission, const std::string& folder,
                const SubmissionLimits& limits) {
    Unpacked unpacked{.folder = absolute_path(folder)};
    try {
        Project project = assemble(submission, limits, unpacked.notes);
        unpacked.contents = std::move(project.files);
        unpacked.wrapper = std::move(project.wrapper);
        repair_java(unpacked);
        // Stored contests know an entry by this hash, so no other repair may come before it.
        unpacked.hash = hash_of_files(unpacked.contents);
        repair_sources(unpacked);
        check_layout(unpacked.contents, unpacked.notes);
    } catch (const InputError& error) {
        return {.folder = unpacked.folder,
                .hash = hash_as_handed_in(submission.path, limits),
                .notes = unpacked.notes,
                .rejection = printable(error.what()),
                .fix = Rejection::fix_for(error)};
    }
    write_out(unpacked);
    add_manifest(unpacked);
    return unpacked;
}

Unpacked rewrapped(const Unpacked& source, const std::string& prefix, const std::string& folder) {
    Unpacked wrapped{.folder = absolute_path(folder), .manifest = source.manifest};
    wrapped.hash = source.hash;
    for (const auto& [path, contents] : source.contents) wrapped.contents[prefix + path] = contents;
    write_out(wrapped);
    return wrapped;
}

}  // namespace sungka::arena
