/// Lines to and from one running bot, under deadlines.
#pragma once

#include <functional>
#include <stop_token>

#include "arena/model/game_clock.hpp"
#include "arena/model/records.hpp"
#include "arena/player/transcript.hpp"
#include "arena/process/channel.hpp"
#include "protocol/line_buffer.hpp"

namespace sungka::arena {

/// The detail of a `limit` fault for breaking the protocol's line limit, not an enclosure's limit.
inline constexpr const char* overlong_line = "sent a line of more than 64 KiB";

/// Sees every line that passes.
using Listener = std::function<void(Transcript::Direction, std::string_view text)>;

class Conversation {
public:
    /// Takes a line's first word and the rest. Returns true for the line that was waited for.
    using LineHandler = std::function<bool(std::string_view word, Words rest)>;

    struct Outcome {
        Duration time{};
        std::optional<Fault> fault;  ///< if set, the bot has been killed
        Duration idle{};             ///< measured only if the allowance limits it
    };

    /// Any wait throws Stopped soon after `stop` is requested. `listener` may be empty.
    Conversation(std::unique_ptr<Channel> channel, std::stop_token stop, Listener listener);

    /// Sends `lines` in one write, and waits for the answer to the last, which is `command`.
    /// From the answer until the next question the bot is frozen, if its channel can do that.
    Outcome ask(std::string_view lines, std::string_view command, const Allowance& allowance,
                const LineHandler& handle);

    /// Passes any unrequested output to `handle`, even an unfinished line, so that it cannot be
    /// mistaken for the next answer.
    std::optional<Fault> clear(const LineHandler& handle);

    /// Kills the bot and returns a Fault that says why.
    Fault fail(Termination cause, std::string detail, std::string_view text);

    /// Sends `quit`, and closes the bot's input.
    void say_quit();

    /// Waits for the bot to exit. Reads its output meanwhile, so that it does not block on a write.
    bool exits_within(Duration wait);

    Instant now() const { return channel_->now(); }
    bool is_idle() const { return channel_->is_idle(); }

private:
    Arrival look(Duration wait);
    bool dispatch_lines(const LineHandler& handle);
    std::optional<Fault> fault_after(const Arrival& arrival);
    Fault fail_on_time(std::string_view command, const Allowance& allowance, bool on_cpu);
    void keep_error_output(std::string_view text);
    void tell_errors(std::size_t length);

    std::unique_ptr<Channel> channel_;
    std::stop_token stop_;
    Listener listener_;
    LineBuffer lines_;
    bool overflowed_ = false;
    std::string last_line_;
    std::string error_output_;
    std::string untold_errors_;  ///< an unfinished line, which the listener has not had yet
};

}  // namespace sungka::arena
