/// A running program and its clocks. Tests implement it with a script and a fake clock.
#pragma once

#include <chrono>
#include <memory>
#include <string>
#include <string_view>

#include "arena/model/entrant.hpp"

namespace sungka::arena {

using Instant = std::chrono::steady_clock::time_point;

/// The result of one `receive`. The views are valid until the next call.
struct Arrival {
    std::string_view output;
    std::string_view error_output;
    bool ended = false;  ///< it exited or closed its output, and all of that is read
};

/// How a program ended.
struct Ending {
    std::string description;    ///< follows the program's name: "exited with status 1"
    std::string error_output;   ///< what was still unread
    bool passed_limit = false;  ///< its enclosure stopped it
    bool succeeded = false;     ///< it exited with status 0
};

/// Destroying it kills the program and its children.
class Channel {
public:
    virtual ~Channel() = default;

    virtual Instant now() = 0;

    /// The CPU time of all the program's processes, since it started.
    virtual Duration cpu_time() = 0;

    /// Whether none of its threads is running or waiting for a core just now.
    virtual bool is_idle() { return false; }

    /// Never blocks. Input that the program has not read is queued, up to a limit.
    virtual void send(std::string_view text) = 0;

    /// Returns as soon as something arrives, or after `wait`.
    virtual Arrival receive(Duration wait) = 0;

    /// Stops all the program's processes until `thaw`, if its enclosure can.
    virtual void freeze() {}
    virtual void thaw() {}

    virtual void close_input() = 0;

    /// Call it after the output has ended: a program may close its output and keep running.
    virtual bool has_exited() const { return true; }

    /// Kills the program and its children, and says how the program ended.
    virtual Ending end() = 0;
};

class FileWatch;

/// Starts bots. It is shared by all slots.
class Launcher {
public:
    virtual ~Launcher() = default;

    /// Throws InputError if the program cannot be run, and MachineError if no program can.
    virtual std::unique_ptr<Channel> launch(const Program& program) = 0;

    /// The same, for a launcher that tracks each bot's files.
    virtual std::unique_ptr<Channel> launch_bot(const Entrant& bot) { return launch(bot.program); }

    /// The same, with `watch` seeing the files that the program opens, if this launcher can do so.
    virtual std::unique_ptr<Channel> launch_watched(const Program& program,
                                                    const std::shared_ptr<FileWatch>& /*watch*/) {
        return launch(program);
    }

    /// Whether its bots have only the files that their programs list: in a sandbox, or on a worker.
    virtual bool confines() const { return false; }

    /// Throws InputError if a file of the program is not what the Plan recorded.
    virtual void check_unchanged(const Program& program) = 0;
};

}  // namespace sungka::arena
