#include "arena/player/conversation.hpp"

#include <algorithm>
#include <thread>

#include <fmt/core.h>

#include "arena/base/display.hpp"
#include "arena/base/errors.hpp"
#include "arena/base/files.hpp"
#include "arena/player/idle_meter.hpp"

namespace sungka::arena {
namespace {

using namespace std::chrono_literals;
using Direction = Transcript::Direction;

constexpr std::size_t longest_line = 64 * kibibyte;
constexpr std::size_t kept_error_output = 4 * kibibyte;
constexpr std::size_t kept_text = 256;

constexpr const char* overlong_sleep =
    "slept or was blocked for longer than a game allows. Does it flush its output?";

/// The longest wait between two checks of the bot's output, the stop request and the CPU clock.
constexpr Duration poll_interval = 20ms;

}  // namespace

Conversation::Conversation(std::unique_ptr<Channel> channel, std::stop_token stop,
                           Listener listener)
    : channel_(std::move(channel)),
      stop_(std::move(stop)),
      listener_(std::move(listener)),
      lines_(longest_line) {}

Conversation::Outcome Conversation::ask(std::string_view lines, std::string_view command,
                                        const Allowance& allowance, const LineHandler& handle) {
    if (listener_) listener_(Direction::to_bot, lines);
    last_line_.clear();
    channel_->thaw();  // before either clock starts
    const Duration cpu_start = allowance.cpu ? channel_->cpu_time() : 0us;
    const Instant start = channel_->now();
    channel_->send(lines);

    // `silent` is how long the bot is known to have gone without answering. If the arena is
    // delayed, the answer counts as arriving within the next poll interval, not when we read it.
    Duration elapsed = 0us;
    Duration silent = 0us;
    IdleMeter idle_meter(*channel_, poll_interval);
    while (true) {
        const Duration began = elapsed;
        const Duration wait = std::clamp(allowance.wall - began, 0us, poll_interval);
        const Arrival arrival = look(wait);
        elapsed = std::chrono::ceil<Duration>(channel_->now() - start);
        const Duration covered = std::min(elapsed, began + wait);
        const Duration arrived = std::min(covered, silent + poll_interval);
        silent = covered;

        const bool answered = dispatch_lines(handle);
        if (!answered) {
            if (auto fault = fault_after(arrival)) return {elapsed, std::move(fault)};
        }
        const Duration cost = allowance.cpu ? channel_->cpu_time() - cpu_start : arrived;
        const bool out_of_cpu = allowance.cpu && cost > *allowance.cpu;
        if (out_of_cpu || (answered ? arrived > allowance.wall : wait == 0us)) {
            return {cost, fail_on_time(command, allowance, out_of_cpu)};
        }
        const Duration idle = allowance.idle ? idle_meter.update(elapsed, cost, answered) : 0us;
        if (allowance.idle && idle > *allowance.idle) {
            return {cost, fail(Termination::time, overlong_sleep, last_line_)};
        }
        if (answered) {
            channel_->freeze();
            return {.time = cost, .idle = idle};
        }
    }
}

std::optional<Fault> Conversation::clear(const LineHandler& handle) {
    const Arrival arrival = look(0us);
    dispatch_lines(handle);
    if (auto fault = fault_after(arrival)) return fault;
    if (const std::string_view half = lines_.take_unfinished(); !half.empty()) {
        if (listener_) listener_(Direction::from_bot, half);
        Words words(half);
        const std::string_view word = words.next();
        handle(word, words);
    }
    return std::nullopt;
}

Fault Conversation::fail(Termination cause, std::string detail, std::string_view text) {
    const Ending ending = channel_->end();
    keep_error_output(ending.error_output);
    tell_errors(untold_errors_.size());
    if (ending.passed_limit) cause = Termination::limit;
    if (ending.passed_limit || cause == Termination::crash) detail = ending.description;
    return {cause, valid_utf8(detail), valid_utf8(text.substr(0, kept_text)),
            valid_utf8(error_output_)};
}

void Conversation::say_quit() {
    if (listener_) listener_(Direction::to_bot, "quit");
    channel_->thaw();
    channel_->send("quit\n");
    channel_->close_input();
}

bool Conversation::exits_within(Duration wait) {
    const Arrival arrival = channel_->receive(wait);
    keep_error_output(arrival.error_output);
    if (arrival.ended || arrival.error_output.empty()) tell_errors(untold_errors_.size());
    if (!arrival.ended) return false;
    if (channel_->has_exited()) return true;
    // With the output closed there is nothing to wait on, and the exit is usually moments away.
    std::this_thread::sleep_for(std::min<Duration>(wait, 200us));
    return false;
}

Arrival Conversation::look(Duration wait) {
    if (stop_.stop_requested()) throw Stopped();
    const Arrival arrival = channel_->receive(wait);
    lines_.add(arrival.output);
    keep_error_output(arrival.error_output);
    return arrival;
}

bool Conversation::dispatch_lines(const LineHandler& handle) {
    while (true) {
        const auto line = lines_.next_line();
        overflowed_ = overflowed_ || lines_.take_overflow();
        if (!line || overflowed_) return false;
        if (listener_) listener_(Direction::from_bot, *line);
        last_line_ = line->substr(0, kept_text);
        Words words(*line);
        const std::string_view word = words.next();
        if (handle(word, words)) return true;
    }
}

std::optional<Fault> Conversation::fault_after(const Arrival& arrival) {
    if (overflowed_) return fail(Termination::limit, overlong_line, "");
    if (!arrival.ended) return std::nullopt;
    const std::string_view half = lines_.take_unfinished();
    return fail(Termination::crash, "", half.empty() ? last_line_ : half);
}

Fault Conversation::fail_on_time(std::string_view command, const Allowance& allowance,
                                 bool on_cpu) {
    const std::string_view half = lines_.take_unfinished();
    return fail(Termination::time,
                fmt::format("did not answer \"{}\" within {}{}{}", command,
                            describe_duration(on_cpu ? *allowance.cpu : allowance.wall),
                            on_cpu ? " of CPU time" : "",
                            half.empty() ? "" : " (its last line has no line end)"),
                half.empty() ? last_line_ : half);
}

void Conversation::keep_error_output(std::string_view text) {
    if (text.empty()) return;
    if (listener_) {
        // An unbuffered stream sends a line in pieces, which the listener would show as lines.
        untold_errors_ += text;
        const std::size_t whole = untold_errors_.rfind('\n') + 1;
        tell_errors(untold_errors_.size() - whole > kept_error_output ? untold_errors_.size()
                                                                      : whole);
    }
    error_output_ += text;
    error_output_.erase(0,
                        error_output_.size() - std::min(error_output_.size(), kept_error_output));
}

void Conversation::tell_errors(std::size_t length) {
    if (length == 0) return;
    listener_(Direction::error_output, std::string_view(untold_errors_).substr(0, length));
    untold_errors_.erase(0, length);
}

}  // namespace sungka::arena
