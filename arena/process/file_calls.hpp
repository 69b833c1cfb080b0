/// The system calls that name files: a seccomp filter that reports them, and their arguments.
#pragma once

#include <linux/filter.h>
#include <linux/seccomp.h>

#include <optional>
#include <vector>

#include "arena/process/file_watch.hpp"

namespace sungka::arena {

/// The filter is built at the first call, and stays valid until the process exits.
const sock_fprog& file_call_filter(WatchScope scope);

/// Empty if the call names no path. Throws std::system_error if the caller cannot be inspected.
std::optional<FileCall> decode_file_call(const seccomp_notif& notice);

/// The words of an `execute` call, after the program's name.
std::vector<std::string> arguments_of(const FileCall& call);

/// Where one of a thread's links in /proc leads, such as "cwd" or "fd/1". Empty if it is closed.
std::string proc_link(pid_t thread, const std::string& name);

}  // namespace sungka::arena
