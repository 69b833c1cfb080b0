#include "arena/submission/builder.hpp"

#include <algorithm>
#include <filesystem>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "arena/base/digest.hpp"
#include "arena/base/display.hpp"
#include "arena/base/errors.hpp"
#include "arena/base/files.hpp"
#include "arena/process/completion.hpp"
#include "arena/sandbox/output_lines.hpp"
#include "arena/sandbox/sandbox_launcher.hpp"
#include "arena/submission/submission_files.hpp"

namespace sungka::arena {
namespace {

namespace fs = std::filesystem;

constexpr int build_processes = 256;
constexpr int most_growth = 4;
constexpr int least_room_mb = 64;
constexpr std::size_t folder_name_length = 20;

/// A probe is the host's own command, so a short limit for builds does not apply.
constexpr std::chrono::seconds longest_probe{120};

/// The build's folder is private memory that is freed with the sandbox, so no build can fill the
/// host's disk or leave a link on it. The build's files are passed out as a tar archive.
constexpr const char* build_script = R"(cp -R "$0"/. . && "$@" >&2 && exec tar -cf - .)";

std::string joined(const WordList& words) {
    return fmt::format("{}", fmt::join(words, std::string_view("\0", 1)));
}

std::string hash_of(const BuildStep& step) {
    return sha256(joined(step.command) + step.script);
}

/// The build's folder is one of the host's, and differs each time.
std::string without_folder(std::string_view output, const std::string& folder) {
    std::string text;
    for (std::size_t place = 0; (place = output.find(folder)) != std::string_view::npos;) {
        text.append(output.substr(0, place)) += '.';
        output.remove_prefix(place + folder.size());
    }
    return text.append(output);
}

WordList log_of(const WordList& command, std::string_view output) {
    if (command.empty()) return {};
    WordList lines{"$"};
    for (const std::string& word : command) lines[0] += ' ' + printable(shell_word(word));
    std::ranges::move(printable_lines(output), std::back_inserter(lines));
    return lines;
}

}  // namespace

Program Built::program(WordList command) const {
    return {.command = std::move(command),
            .dir = folder,
            .files = {{folder, contents}},
            .hash = identity,
            .files_complete = true};
}

Builder::Builder(SandboxLauncher& sandbox, BuildSettings settings, const SubmissionLimits& size,
                 std::stop_token stop)
    : sandbox_(sandbox),
      settings_(std::move(settings)),
      size_{std::max(size.size_mb * most_growth, least_room_mb), size.files * most_growth},
      stop_(std::move(stop)),
      cache_(settings_.cache, settings_.cache_mb) {}

std::optional<std::string> Builder::tool_fault(const Recipe& recipe) const {
    const std::scoped_lock lock(mutex_);
    if (working_.contains(recipe.name)) return std::nullopt;
    if (auto fault = tool_fault(tools_of(recipe))) return fault;
    if (!recipe.probe.empty()) {
        const Job job{{.command = recipe.probe, .dir = "/"}, settings_.memory_mb, build_processes};
        const Completion done = run_to_end(*sandbox_.start(job), longest_probe, mebibyte, stop_);
        if (!done.failure.empty()) {
            const WordList said = log_of(recipe.probe, done.error_output);
            return fmt::format("{} {} in the sandbox{}", recipe.probe[0], done.failure,
                               said.size() > 1 ? ", saying " + quote(said[1]) : "");
        }
    }
    working_.insert(recipe.name);
    return std::nullopt;
}

std::optional<std::string> Builder::tool_fault(const WordList& tools) const {
    WordList missing = tools;
    std::erase_if(missing, [&](const std::string& tool) {
        return !sandbox_.view().find_program(tool).empty();
    });
    if (missing.empty()) return std::nullopt;
    return fmt::format("the sandbox has no {}", fmt::join(missing, " and no "));
}

Built Builder::build(const Unpacked& source, const Recipe& recipe, const BuildStep& step,
                     const std::string& folder, const std::string& scratch) const {
    Built built{.identity = joined({source.hash, hash_of(step)})};
    std::string made = source.folder;
    if (!step.command.empty()) {
        const std::string key = cache_key(source, recipe, step);
        std::optional<CachedBuild> kept = cache_.read(key);
        const Product product = kept ? Product{std::move(kept->archive), std::move(kept->output)}
                                     : run_build(source, step, scratch);
        built.log = log_of(step.command, product.output);
        if (kept) built.log.emplace_back("(from the cache)");
        if (!product.failure.empty()) {
            built.failure =
                fmt::format("it does not build: {} {}",
                            step.script.empty() ? step.command[0] : "the build", product.failure);
            built.timed_out = product.timed_out;
            return built;
        }
        FileSet files;
        try {
            files = read_build_archive(product.archive, size_);
        } catch (const InputError& error) {
            built.failure = "what it built cannot be kept: " + printable(error.what());
            return built;
        }
        made = scratch + "/built";
        write_files(files, made, true);
        if (!kept) cache_.write(key, product.archive, product.output);
    }

    const std::string& program = recipe.run[0];
    if (!step.is_projects_own() && is_built(program) &&
        !is_regular_file(absolute_path(program, made))) {
        built.failure = "its build made no " + quote(program);
        return built;
    }
    built.contents = sha256_of_path(made);
    built.folder = folder + '/' + built.contents.substr(0, folder_name_length);
    std::error_code error;
    fs::rename(made, built.folder, error);
    if (!path_exists(built.folder))
        throw_system_error("cannot make " + built.folder, error.value());
    return built;
}

Program Builder::program_of(const Built& built, const WordList& run) const {
    Program program = built.program(run);
    program.hash = sha256(joined({built.identity, joined(run)}));
    program.command[0] = is_built(run[0]) ? absolute_path(run[0], built.folder)
                                          : sandbox_.view().find_program(run[0]);
    return program;
}

std::string Builder::cache_key(const Unpacked& source, const Recipe& recipe,
                               const BuildStep& step) const {
    // The key includes the limits, so that a verdict never depends on what the cache happens to
    // hold.
    std::string key = fmt::format("{} {} {} {} {}", hash_of_files(source.contents), hash_of(step),
                                  settings_.timeout.count(), settings_.memory_mb, size_.size_mb);
    for (const WordList& tools : {tools_of(recipe), step.tools}) {
        for (const std::string& name : tools) {
            const fs::path tool = fs::canonical(sandbox_.view().find_program(name));
            key += fmt::format("\n{} {} {}", tool.native(), fs::file_size(tool),
                               fs::last_write_time(tool).time_since_epoch().count());
        }
    }
    return sha256(key);
}

Builder::Product Builder::run_build(const Unpacked& source, const BuildStep& step,
                                    const std::string& scratch) const {
    Job job{{{"/bin/sh", "-c", build_script, source.folder}, scratch + "/work", {{source.folder}}},
            settings_.memory_mb,
            build_processes,
            size_.size_mb};
    WordList& command = job.program.command;
    if (!step.script.empty()) command.insert(command.end(), {"bash", "-c", step.script});
    command.insert(command.end(), step.command.begin(), step.command.end());
    make_folders(job.program.dir);
    Completion done =
        run_to_end(*sandbox_.start(job), settings_.timeout, size_.size_mb * mebibyte, stop_);
    return {std::move(done.output), without_folder(done.error_output, job.program.dir),
            done.failure, done.failure.starts_with("took longer")};
}

}  // namespace sungka::arena
