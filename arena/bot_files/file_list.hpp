/// One bot's list of files, as it grows with what the bot is seen to do.
#pragma once

#include <set>

#include "arena/model/records.hpp"
#include "arena/process/file_check.hpp"

namespace sungka::arena {

class FileList {
public:
    explicit FileList(Program program) : program_(std::move(program)) {}

    const Program& program() const { return program_; }

    /// Increases with each change.
    int version() const { return version_; }

    /// `stamp` is the file's stamp when the bot opened it. A new file gets `use`. Returns false if
    /// the file has changed since, so that what the bot read cannot be hashed.
    bool add_read(const std::string& path, const std::string& stamp, FileUse use, bool for_update,
                  FileCheck& check);

    /// `existed` says whether there was such a file before the write.
    void add_write(const std::string& path, bool existed);

    /// A hashed program that the bot has run stays hashed, so that rebuilding it is a change.
    void note_executed(const std::string& path) { executed_.insert(path); }

    /// A folder that must exist, even if empty, in the sandbox and on workers.
    void add_folder(const std::string& path);

    /// For a file first read at start-up: `start`, unless the bot's identity is already fixed.
    FileUse use_at_start() const;

    void add_home(const std::string& folder);
    void set_searched(FileSearch search);
    void set_incomplete();

    /// Whether the bot is known to have read this file.
    bool has_read(const std::string& path) const;

private:
    BotFile* find(const std::string& path);
    void append(BotFile file);

    Program program_;
    int version_ = 0;
    std::set<std::string> read_;
    std::set<std::string> executed_;
    std::set<std::string> unlisted_writes_;
};

/// Whether a sandbox or worker that is given the program's files has that folder.
bool provides_folder(const Program& program, const std::string& folder);

}  // namespace sungka::arena
