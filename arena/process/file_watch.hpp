/// Sees a program's system calls on files before the kernel carries them out.
#pragma once

#include <sys/types.h>

#include <atomic>
#include <cstdint>
#include <string>

#include "arena/base/descriptor.hpp"

namespace sungka::arena {

/// One system call. Its thread waits until the call has been answered.
struct FileCall {
    enum class Kind {
        open,
        execute,
        rename,
        remove,
        truncate,
        make_folder,
        // The rest are seen only with `WatchScope::probes` or wider.
        stat,
        statx,
        access,
        link,
        set_attributes,
    };

    Kind kind = Kind::open;
    pid_t thread = 0;
    std::string path;         ///< absolute, as the program sees the file system
    std::string new_path;     ///< of a rename
    int flags = 0;            ///< of an open
    std::uint64_t value = 0;  ///< a mode, a length, or the address of arguments or a stat buffer
};

/// By default the kernel carries the call out.
struct FileReply {
    bool replaces_call = false;
    int error = 0;
    Descriptor file;  ///< if open, the program gets a copy as the call's result

    static FileReply failure(int error_number) { return {true, error_number}; }
    static FileReply success() { return {true}; }
};

enum class WatchScope {
    opens,   ///< only calls that open or change a file, so that other moves cost nothing
    probes,  ///< also calls that ask whether a file is there
    /// As `probes`, and Unix sockets are refused: a trial in the sandbox is shown whole folders,
    /// which may hold the host's sockets.
    probes_without_sockets,
};

/// Serves one program and its children, on a thread of its own.
class FileWatch {
public:
    explicit FileWatch(WatchScope scope) : scope_(scope) {}
    virtual ~FileWatch() = default;

    /// The program's clock may be running, so this must be quick.
    virtual FileReply see(const FileCall& call) = 0;

    WatchScope scope() const { return scope_; }

    /// While true, calls are not passed to `see`. The sandbox sets it until the program starts.
    std::atomic<bool> paused = false;
    /// Set if the kernel refused to show a call, so that files may have been missed.
    std::atomic<bool> missed_calls = false;

private:
    WatchScope scope_;
};

}  // namespace sungka::arena
