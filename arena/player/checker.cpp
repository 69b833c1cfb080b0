#include "arena/player/checker.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "arena/base/display.hpp"
#include "arena/base/errors.hpp"
#include "arena/base/files.hpp"
#include "arena/player/checker_exchange.hpp"
#include "arena/player/checker_games.hpp"
#include "arena/player/checker_probes.hpp"
#include "arena/player/player.hpp"
#include "arena/player/simulation_check.hpp"

namespace sungka::arena {
namespace {

using namespace std::chrono_literals;
using Direction = Transcript::Direction;

constexpr Duration short_timeout = 2s;
constexpr const char* whole_games = "whole games";

constexpr std::string_view how_to_flush =
    "Flush after every line: print(..., flush=True) in Python, std::endl in C++, fflush(stdout) in "
    "C, flush() on a Java or Rust writer.";

std::ptrdiff_t lines_beginning(std::string_view text, std::string_view word) {
    return std::ranges::count_if(split(text, '\n'),
                                 [&](std::string_view line) { return Words(line).next() == word; });
}

class Checker {
public:
    Checker(const Entrant& bot, const Rules& rules, const Timing& timing, Launcher& launcher,
            const std::stop_token& stop)
        : bot_(bot),
          rules_(rules),
          timing_(timing),
          launcher_(launcher),
          stop_(stop),
          player_(launcher, stop,
                  [this](Direction direction, std::string_view text) { hear(direction, text); }) {}

    std::vector<Finding> run() {
        std::vector<Finding> findings{try_handshake()};
        for (const Probe& probe : probes_for(rules_)) {
            findings.push_back(given_up_ ? Finding{probe.name, CheckResult::skipped}
                                         : try_probe(probe));
        }
        findings.push_back(first_failure(findings) ? Finding{whole_games, CheckResult::skipped}
                                                   : try_whole_games());
        findings.push_back(try_simulation());
        findings.push_back(given_up_ ? Finding{"quit", CheckResult::skipped} : try_quitting());
        return findings;
    }

private:
    enum class Input { left_open, closed };

    struct Replay {
        std::string output;
        bool ended = false;
    };

    void hear(Direction direction, std::string_view text) {
        if (direction != Direction::error_output) exchange_.add(direction, text);
        if (direction != Direction::to_bot) return;
        if (text == "ugi\n") greeting_.clear();
        if (!greeting_.ends_with("isready\n")) greeting_ += text;
        request_ = text;
    }

    Finding try_handshake() {
        if (const auto fault = player_.prepare(bot_, rules_, timing_.ready_timeout)) {
            given_up_ = true;
            if (fault->detail.starts_with("did not start")) return failure_to_start(fault->detail);
            return failure("handshake", *fault,
                           "Read line by line. Answer \"ugi\" with \"ugiok\" and \"isready\" with "
                           "\"readyok\", and ignore the lines that you do not know.");
        }
        if (!player_.complaints().empty()) {
            return warning("handshake", "reported an error: " + player_.complaints()[0],
                           "Accept the rules and the options as they are sent.");
        }
        if (rules_ != Rules{} && player_.listed_options().find("Rules") == nullptr) {
            return warning("handshake", "does not list the option Rules, so it may not know them",
                           "Send \"option name Rules type string default jaques\" before "
                           "\"ugiok\", and read \"setoption name Rules value ...\".");
        }
        return {"handshake"};
    }

    Finding try_probe(const Probe& probe) {
        const bool new_game = probe.new_game || !player_.holds(bot_);
        exchange_ = {};
        auto fault = player_.prepare(bot_, rules_, timing_.ready_timeout);
        if (!fault && new_game) fault = player_.begin_game(1);
        if (fault) {
            given_up_ = true;
            return failure(probe.name, *fault,
                           "\"uginewgame\" and \"setoption\" need no answer. Answer every "
                           "\"isready\" with \"readyok\".");
        }
        exchange_ = {};
        Finding finding{probe.name};
        for (const Position& position : probe.positions) {
            Finding answered = try_position(probe, position);
            if (answered.result == CheckResult::failed) return answered;
            if (answered.result == CheckResult::warning) finding = std::move(answered);
        }
        return finding;
    }

    /// An illegal move is a fault too.
    Answer ask(const Position& position, const Limits& limits) {
        const auto given = limits.move_time ? limits.move_time : limits.time[0];
        Answer answer =
            player_.think(position, limits, {given.value_or(0ms) + timing_.ready_timeout});
        if (!answer.fault && !position.is_legal(to_number<Move>(answer.move).value_or(0))) {
            std::string legal;
            for (const Move move : position.legal_moves()) legal += ' ' + std::to_string(move);
            answer.fault = player_.dismiss(
                Termination::illegal,
                fmt::format("played {}, and the legal moves are{}", quote(answer.move), legal), "");
        }
        return answer;
    }

    Finding try_position(const Probe& probe, const Position& position) {
        const auto given = probe.limits.move_time ? probe.limits.move_time : probe.limits.time[0];
        const Answer answer = ask(position, probe.limits);
        if (answer.fault) return failure(probe.name, *answer.fault, probe.advice);
        if (player_.take_spare_bestmove()) {
            return warning(probe.name, "sent a bestmove that was not asked for",
                           "Send one \"bestmove\" for each \"go\". Use \"info\" for progress.");
        }
        if (given && answer.time > *given + timing_.grace) {
            return warning(probe.name,
                           fmt::format("took {} and had {}, which in a game loses on time",
                                       describe_duration(answer.time), describe_duration(*given)),
                           "Unless the machine was busy, look at the time during your search, and "
                           "stop a little early.");
        }
        return {probe.name};
    }

    /// A fault here is only a warning: it costs the bot some games, and it can still win others.
    Finding try_whole_games() {
        std::optional<Fault> fault;
        const auto begin_game = [&](int game) {
            fault = player_.begin_game(game + 1);
            return !fault;
        };
        const auto move_in = [&](const Position& position) {
            exchange_ = {};
            const Answer answer = ask(position, {.move_time = 20ms});
            fault = answer.fault;
            return fault ? std::nullopt : to_number<Move>(answer.move);
        };
        play_whole_games(rules_, {begin_game, move_in});
        if (!fault) return {whole_games};
        Finding finding = explained(whole_games, *fault, "Send it the position above to see why.");
        finding.result = CheckResult::warning;
        finding.problem += ", which forfeits a game";
        return finding;
    }

    /// It is the last use of the running process, so a bot that the query upsets fails nothing.
    Finding try_simulation() {
        const auto restarts = [&] {
            return !player_.prepare(bot_, rules_, timing_.ready_timeout) && !player_.begin_game(1);
        };
        if (given_up_ || !(player_.holds(bot_) || restarts())) {
            return {simulation_check_name, CheckResult::skipped};
        }
        return check_simulation(player_, rules_, timing_.ready_timeout / 4);
    }

    /// The arena always sends "quit" and then closes the input, so a bot may exit on either.
    Finding try_quitting() {
        exchange_ = {};
        player_.quit();
        const Duration timeout =
            QuittingBots::may_save(bot_.program) ? QuittingBots::saving_time : short_timeout;
        const std::string fix = R"(Exit on "quit", and when there is no more input.)";
        const bool exits_on_quit = replay("quit\n", Input::left_open, timeout).ended;
        const bool exits_on_eof = replay("", Input::closed, timeout).ended;
        if (exits_on_quit && exits_on_eof) return {"quit"};
        if (exits_on_eof) return warning("quit", R"(does not exit on "quit" alone)", fix);
        if (exits_on_quit) return warning("quit", "does not exit at the end of its input", fix);
        if (replay("quit\n", Input::closed, timing_.ready_timeout).ended) {
            return warning("quit", "is slow to exit", fix);
        }
        return {"quit",
                CheckResult::failed,
                fmt::format("it was still running {} after \"quit\" and the end of its input",
                            describe_duration(timing_.ready_timeout)),
                fix,
                {"> quit"}};
    }

    Finding warning(const std::string& name, const std::string& problem, std::string fix) const {
        return {name, CheckResult::warning, "it " + printable(problem), std::move(fix),
                exchange_.lines()};
    }

    Finding failure(const std::string& name, const Fault& fault, std::string_view advice) {
        // Stop after a timeout: each further one would take as long, and show nothing new.
        given_up_ = given_up_ || fault.cause == Termination::time;
        return explained(name, fault, advice);
    }

    Finding explained(const std::string& name, const Fault& fault, std::string_view advice) {
        Finding finding{name, CheckResult::failed, "it " + printable(fault.detail),
                        std::string(advice)};
        finding.crashed = fault.cause == Termination::crash;
        if (fault.cause == Termination::time) {
            explain_silence(finding, fault);
        } else if (fault.cause == Termination::crash) {
            finding.fix =
                "Keep running until \"quit\". Lines marked ! are its error output. " + finding.fix;
        } else if (fault.cause == Termination::illegal) {
            finding.fix =
                "A move is the number, from 1, of a hole of the mover's that holds shells. " +
                finding.fix;
        } else {
            finding.fix = "Keep within the limits on memory, processes and the length of a line.";
        }
        Exchange errors;
        if (!fault.error_output.empty()) errors.add(Direction::error_output, fault.error_output);
        finding.exchange = exchange_.lines();
        for (const std::string& line : errors.lines()) finding.exchange.push_back(line);
        return finding;
    }

    void explain_silence(Finding& finding, const Fault& fault) {
        const std::string_view awaited = request_ == "ugi\n"               ? "ugiok"
                                         : request_.ends_with("isready\n") ? "readyok"
                                                                           : "bestmove";
        // Remove Player's guess at the cause, because the checks below are more exact.
        finding.problem = finding.problem.substr(0, finding.problem.find(". Does it flush"));
        if (Words(fault.text).next() == awaited) {
            exchange_.add(Direction::from_bot, fault.text);
            finding.fix = "End every line with a newline.";
        } else if (lines_beginning(fault.error_output, awaited) > 0) {
            finding.fix = "Answer on standard output, not on standard error.";
        } else if (comes_at_exit(awaited)) {
            finding.problem += fmt::format(
                ", but \"{}\" came when its input was closed: its output is not flushed", awaited);
            finding.fix = fmt::format("{} Answer each line as it comes, without waiting for more.",
                                      how_to_flush);
        } else {
            finding.problem += ", nor soon after its input was closed";
            finding.fix += " Look for an endless loop. " + std::string(how_to_flush);
        }
    }

    /// Whether the awaited word comes when the bot exits, which flushes its buffered output.
    bool comes_at_exit(std::string_view awaited) {
        const std::string request = greeting_.ends_with(request_) ? "" : request_;
        const Replay again = replay(request + "quit\n", Input::closed, short_timeout);
        const auto answers = lines_beginning(again.output, awaited);
        // The first "readyok" answers the greeting.
        return answers > (awaited == "readyok" && !request.empty() ? 1 : 0);
    }

    /// Starts a new process of the bot, and sends the greeting and `request` together. `timeout`
    /// counts from the bot's "readyok", because it may be slow to start.
    Replay replay(const std::string& request, Input input, Duration timeout) {
        const auto channel = launcher_.launch(bot_.program);
        channel->send(greeting_ + request);
        if (input == Input::closed) channel->close_input();
        Replay result;
        bool ready = false;
        Instant deadline = channel->now() + timing_.ready_timeout;
        while (!result.ended && channel->now() < deadline) {
            if (stop_.stop_requested()) throw Stopped();
            const Arrival arrival = channel->receive(20ms);
            if (result.output.size() < mebibyte) result.output += arrival.output;
            result.ended = arrival.ended;
            if (!ready && result.output.find("readyok") != std::string::npos) {
                ready = true;
                deadline = channel->now() + std::min<Duration>(timeout, timing_.ready_timeout);
            }
        }
        return result;
    }

    const Entrant& bot_;
    Rules rules_;
    Timing timing_;
    Launcher& launcher_;
    std::stop_token stop_;
    Exchange exchange_;
    std::string greeting_;  ///< what was sent to start the bot: the handshake and the options
    std::string request_;   ///< the last text that was sent
    bool given_up_ = false;
    Player player_;  ///< last: its destructor calls `hear`, which uses the members above
};

}  // namespace

std::vector<Finding> check_bot(const Entrant& bot, const Rules& rules, const Timing& timing,
                               Launcher& launcher, const std::stop_token& stop) {
    return Checker(bot, rules, timing, launcher, stop).run();
}

}  // namespace sungka::arena
