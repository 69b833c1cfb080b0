#include "arena/process/completion.hpp"

#include <fmt/core.h>

#include "arena/base/display.hpp"
#include "arena/base/errors.hpp"
#include "arena/base/files.hpp"

namespace sungka::arena {

Completion run_to_end(Channel& channel, Duration longest, std::size_t largest_output,
                      const std::stop_token& stop) {
    constexpr std::size_t kept_error_output = 64 * kibibyte;
    Completion done;
    const auto keep_error_output = [&](std::string_view text) {
        done.error_output += text.substr(0, kept_error_output - done.error_output.size());
    };
    channel.close_input();
    const Instant deadline = channel.now() + longest;
    for (bool ended = false; !ended && done.failure.empty();) {
        if (stop.stop_requested()) throw Stopped();
        const Arrival arrival = channel.receive(std::chrono::milliseconds(20));
        done.output += arrival.output;
        keep_error_output(arrival.error_output);
        ended = arrival.ended;
        if (done.output.size() > largest_output) {
            done.failure = fmt::format("made more than {} MB", largest_output / mebibyte);
        } else if (!ended && channel.now() > deadline) {
            done.failure = "took longer than " + describe_duration(longest);
        }
    }
    const Ending ending = channel.end();
    keep_error_output(ending.error_output);
    done.passed_limit = ending.passed_limit;
    if (done.failure.empty() && !ending.succeeded) done.failure = ending.description;
    return done;
}

}  // namespace sungka::arena
