#include "arena/model/program_files.hpp"

#include <algorithm>
#include <set>

#include "arena/base/digest.hpp"
#include "arena/base/files.hpp"

namespace sungka::arena {

const BotFile* find_file(const Program& program, std::string_view path) {
    const auto file = std::ranges::find(program.files, path, &BotFile::path);
    return file == program.files.end() ? nullptr : &*file;
}

const BotFile* find_named(const Program& program, std::string_view path) {
    const auto file = std::ranges::find_if(program.files, [&](const BotFile& listed) {
        return listed.is_named() && is_within(path, listed.path);
    });
    return file == program.files.end() ? nullptr : &*file;
}

std::string main_file_of(const Program& program) {
    if (find_file(program, program.command[0]) != nullptr) return program.command[0];
    for (std::size_t index = 1; index < program.command.size(); ++index) {
        if (program.command[index].starts_with('-')) continue;
        std::string script = absolute_path(program.command[index], program.dir);
        return find_file(program, script) != nullptr && is_regular_file(script) ? script : "";
    }
    return "";
}

std::string source_of(const Program& program, const std::string& path) {
    for (const BotFile& file : program.files) {
        if (!file.copy.empty() && is_within(path, file.path))
            return file.copy + path.substr(file.path.size());
    }
    return path;
}

std::vector<std::string> contents_of(const Program& program, const BotFile& file) {
    if (is_regular_file(file.source())) return {file.source()};
    std::set<std::string_view> written;
    for (const BotFile& other : program.files) {
        if (!other.is_hashed()) written.insert(other.path);
    }
    std::vector<std::string> paths = files_below(file.source());
    std::erase_if(paths, [&](const std::string& path) { return written.contains(path); });
    return paths;
}

std::string hash_of_file(const Program& program, const BotFile& file) {
    if (is_regular_file(file.source())) return sha256_of_path(file.source());
    return sha256_of_files(file.source(), contents_of(program, file));
}

std::string hash_of_command(const Program& program) {
    std::set<const BotFile*> in_command;
    const auto hash_or = [&](const std::string& word, const std::string& otherwise) {
        const BotFile* file = find_file(program, absolute_path(word, program.dir));
        if (file == nullptr || file->use != FileUse::named || !is_regular_file(file->source())) {
            return otherwise;
        }
        in_command.insert(file);
        return file->sha256;
    };
    const std::string& executable = program.command[0];
    std::string text = hash_or(executable, executable.substr(executable.rfind('/') + 1));
    for (std::size_t index = 1; index < program.command.size(); ++index) {
        text += '\0' + hash_or(program.command[index], program.command[index]);
    }

    // Sorted, so that the order of `files=` does not change the identity.
    std::multiset<std::string> others;
    for (const BotFile& file : program.files) {
        if (file.use == FileUse::named && !in_command.contains(&file)) others.insert(file.sha256);
    }
    for (const std::string& hash : others) text += '\n' + hash;
    return sha256(text);
}

std::int64_t count_files(const Program& program) {
    return std::ranges::count_if(program.files, is_needed);
}

}  // namespace sungka::arena
