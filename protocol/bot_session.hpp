/// The bot's side of the protocol: commands in, answers out.
#pragma once

#include <chrono>
#include <deque>
#include <optional>
#include <string>

#include <sungka/bot.hpp>

#include "engine/text.hpp"

namespace sungka {

/// A bot's input, output and clock.
class Console {
public:
    virtual ~Console() = default;

    /// The next line, valid until the next call. Empty at the end of input, or if there is none
    /// yet and `wait` is false. Throws InputError after a line that was too long.
    virtual std::optional<std::string_view> read_line(bool wait) = 0;

    virtual bool input_ended() const = 0;
    virtual void write(std::string_view text) = 0;
    virtual std::chrono::steady_clock::time_point now() = 0;
};

/// A search polls for `stop` when it checks its limits. A reader thread would cost two more context
/// switches for each move.
class BotSession : private SearchHost {
public:
    BotSession(const Bot& bot, Console& console);

    /// Returns at `quit` or the end of input.
    void run();

private:
    using Instant = std::chrono::steady_clock::time_point;

    void obey(std::string_view line);
    void introduce();
    void set_option(Words words);
    void set_position(Words words);
    void answer_query(std::string_view query);
    void answer_after(Words moves);
    void go(const Limits& limits);
    Move choose(const Limits& limits);
    void prepare();
    void reseed();

    bool another_go_waits() const;
    bool listen(bool wait);
    void report_error(const InputError& error);
    void flush();

    Instant now() override { return console_.now(); }
    bool wants_stop() override;
    void show(const Info& info) override;

    const Bot& bot_;
    Console& console_;
    Rules rules_;
    std::optional<Position> position_;
    std::string output_;
    std::deque<std::string> deferred_;  ///< commands that came during a search
    bool prepared_ = false;
    bool quitting_ = false;

    // The state of the current search.
    bool stop_heard_ = false;
    bool endless_ = false;
    Instant next_listen_;
    std::optional<Instant> input_ended_at_;
};

}  // namespace sungka
