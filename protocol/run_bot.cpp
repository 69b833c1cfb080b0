/// Joins a bot's session to standard input and output.
#include <poll.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>

#include "protocol/bot_session.hpp"
#include "protocol/line_buffer.hpp"

namespace sungka {
namespace {

/// Room for the move list of the longest known game, several times over.
constexpr std::size_t longest_command = 1 << 20;

class StandardConsole : public Console {
public:
    std::optional<std::string_view> read_line(bool wait) override {
        while (true) {
            if (lines_.take_overflow()) throw InputError("a line is longer than 1 MiB");
            if (const auto line = lines_.next_line()) return line;
            if (ended_ || (!wait && !input_waits())) return std::nullopt;
            read_more();
        }
    }

    bool input_ended() const override { return ended_; }

    void write(std::string_view text) override {
        // Use stdio, so that this output stays in order with what the bot's author prints.
        std::fwrite(text.data(), 1, text.size(), stdout);
        std::fflush(stdout);
    }

    std::chrono::steady_clock::time_point now() override {
        return std::chrono::steady_clock::now();
    }

private:
    static bool input_waits() {
        pollfd input{STDIN_FILENO, POLLIN, 0};
        return ::poll(&input, 1, 0) > 0;
    }

    void read_more() {
        std::array<char, 16384> bytes;
        const ssize_t count = ::read(STDIN_FILENO, bytes.data(), bytes.size());
        if (count > 0) {
            lines_.add({bytes.data(), static_cast<std::size_t>(count)});
        } else if (count == 0 || errno != EINTR) {
            lines_.add("\n");
            ended_ = true;
        }
    }

    LineBuffer lines_{longest_command};
    bool ended_ = false;
};

}  // namespace

int run_bot(const Bot& bot) {
    try {
        StandardConsole console;
        BotSession(bot, console).run();
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "error: %s\n", error.what());
        return 1;
    }
}

}  // namespace sungka
