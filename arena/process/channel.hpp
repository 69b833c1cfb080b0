/// A running program and its clocks. Tests put a script with a fake clock behind it.
#pragma once

#include <chrono>
#include <memory>
#include <string>
#include <string_view>

#include "arena/model/entrant.hpp"

namespace sungka::arena {

using Instant = std::chrono::steady_clock::time_point;

/// What one look at a program found. The views last until the next look.
struct Arrival {
    std::string_view output;
    std::string_view error_output;
    bool ended = false;  ///< it exited or closed its output, and all of that is read
};

/// How a program ended.
struct Ending {
    std::string description;    ///< follows its name: "exited with status 1"
    std::string error_output;   ///< what was still unread
    bool passed_limit = false;  ///< its enclosure stopped it
    bool succeeded = false;     ///< it exited with status 0
};

/// Destroying it kills the program and its children.
class Channel {
public:
    virtual ~Channel() = default;

    virtual Instant now() = 0;

    /// Of all the program's processes, since it started.
    virtual Duration cpu_time() = 0;

    /// Never blocks. What the program will not read is queued, up to a bound.
    virtual void send(std::string_view text) = 0;

    /// Returns as soon as there is something, or after `wait`.
    virtual Arrival receive(Duration wait) = 0;

    /// Stops all the program's processes until `thaw`, if its enclosure can.
    virtual void freeze() {}
    virtual void thaw() {}

    virtual void close_input() = 0;

    /// Asked once the output has ended, since a program may close it and work on.
    virtual bool has_exited() const { return true; }

    /// Kills the program and its children, and says how the program ended.
    virtual Ending end() = 0;
};

class FileWatch;

/// Starts bots. It is shared by all slots.
class Launcher {
public:
    virtual ~Launcher() = default;

    /// Throws InputError if the program cannot be run, and MachineError if nothing could.
    virtual std::unique_ptr<Channel> launch(const Program& program) = 0;

    /// The same, for a launcher that keeps account of each bot's files.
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
