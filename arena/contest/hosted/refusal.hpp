/// Why a hosted contest does not do what it was asked.
#pragma once

#include <chrono>
#include <stdexcept>
#include <string>

#include <sungka/error.hpp>

namespace sungka::arena {

/// Its message is for whoever asked. Other exceptions may name the host's paths, and are for the
/// host.
class Refusal : public std::runtime_error {
public:
    enum class Cause { bad_request, not_signed_in, absent, too_large, too_many };

    explicit Refusal(const std::string& message, Cause why = Cause::bad_request,
                     std::chrono::seconds wait = {})
        : std::runtime_error(message), cause(why), retry_after(wait) {}

    /// What is someone else's gets the same answer, so that nobody learns what exists.
    static Refusal no_such(const std::string& what) {
        return Refusal("there is no such " + what, Cause::absent);
    }

    Cause cause;
    std::chrono::seconds retry_after;
};

/// Runs `work`, whose InputError must be about the request alone.
template <class Work>
auto refusing_bad_input(Work work) {
    try {
        return work();
    } catch (const InputError& error) {
        throw Refusal(error.what());
    }
}

}  // namespace sungka::arena
