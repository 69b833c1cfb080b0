/// Bots that have been told to quit. They are waited for together, so their waits do not add up.
#pragma once

#include <list>

#include "arena/player/conversation.hpp"

namespace sungka::arena {

/// Use it on the thread that started the bots. Destroying it kills those that are left.
class QuittingBots {
public:
    /// How long a bot may take to save its work and exit.
    static constexpr Duration saving_time = std::chrono::seconds(5);

    /// The wait for a program that has already failed once to exit within `saving_time`.
    static constexpr Duration short_wait = std::chrono::milliseconds(500);

    /// False for a contest's entry, which cannot save files.
    static bool may_save(const Program& program);

    /// Sends `quit`. A bot that may not save gets a moment for its last output, but only while it
    /// is running.
    void add(Conversation conversation, const Entrant& bot);

    /// Returns when every bot has exited or been killed, after `longest`, or on `stop`.
    void wait(const std::stop_token& stop, Duration longest = saving_time);

private:
    struct Bot {
        Conversation conversation;
        std::string name;
        std::string program;  ///< its folder and hash; empty if it may not save
        Instant deadline;
    };

    static bool is_done(Bot& bot, Duration wait);

    std::list<Bot> bots_;
};

}  // namespace sungka::arena
