#include "tests/arena/referee/scripted_bot.hpp"

#include <algorithm>

namespace sungka::test {
namespace {

class ScriptedChannel : public Channel {
public:
    ScriptedChannel(Script& script, Instant& time) : script_(script), time_(time) {}

    Instant now() override { return time_; }
    Duration cpu_time() override { return cpu_time_; }
    bool is_idle() override { return reply_.asleep && !reply_.waits_for_core; }
    void close_input() override { closed_ = true; }
    arena::Ending end() override { return {"was killed"}; }

    void send(std::string_view text) override {
        script_.writes.emplace_back(text);
        for (const std::string_view line : split(text, '\n')) {
            Words words(line);
            const std::string_view command = words.next();
            if (command == "ugi") schedule({.text = "ugiok\n"});
            if (command == "isready" && script_.answers_isready) schedule({.text = "readyok\n"});
            if (command == "setoption") rules_ = Rules::parse(parse_setoption(words).value);
            if (command == "position") answer(Position::parse(rules_, line.substr(13)));
        }
    }

    Arrival receive(Duration wait) override {
        const Duration until_due = std::chrono::ceil<Duration>(due_ - time_);
        const Duration waited = reply_.text.empty() ? wait : std::clamp(until_due, 0us, wait);
        time_ += waited + (wait > 0us ? std::exchange(reply_.arena_stall, 0us) : 0us);
        if (!reply_.asleep) cpu_time_ += waited;
        arrived_ = time_ >= due_ ? std::exchange(reply_.text, "") : "";
        return {.output = arrived_, .ended = closed_};
    }

private:
    void answer(const Position& position) {
        Reply reply;
        if (!script_.replies.empty()) {
            reply = script_.replies.front();
            script_.replies.pop_front();
        }
        std::ranges::replace(reply.text, '@', static_cast<char>('0' + position.legal_moves()[0]));
        schedule(reply);
    }

    void schedule(const Reply& reply) {
        reply_ = reply;
        due_ = time_ + reply.after;
    }

    Script& script_;
    Instant& time_;
    Rules rules_;
    Reply reply_{.text = ""};
    Instant due_;
    std::string arrived_;
    Duration cpu_time_{};
    bool closed_ = false;
};

}  // namespace

std::vector<std::string> Script::go_lines() const {
    std::vector<std::string> lines;
    for (const std::string& text : writes) {
        if (text.starts_with("position")) lines.emplace_back(split(text, '\n')[1]);
    }
    return lines;
}

ScriptedTable::ScriptedTable() : south_player_(*this, {}), north_player_(*this, {}) {}

GameRecord ScriptedTable::play(const std::string& rules) {
    const Entrant south_bot{.name = "south",
                            .program = {{"south"}},
                            .limits = south_limits,
                            .idle_allowance = south_idle_allowance};
    const Entrant north_bot{.name = "north", .program = {{"north"}}, .limits = north_limits};
    return referee_game(Position(Rules::parse(rules)), timing, {south_player_, south_bot, 1},
                        {north_player_, north_bot, 2});
}

std::unique_ptr<Channel> ScriptedTable::launch(const Program& program) {
    Script& script = program.command[0] == "south" ? south : north;
    ++script.launches;
    return std::make_unique<ScriptedChannel>(script, time);
}

}  // namespace sungka::test
