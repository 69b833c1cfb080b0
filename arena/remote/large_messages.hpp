/// Jobs and results of any size, through a server that limits the size of a message.
#pragma once

#include <functional>
#include <map>

#include "arena/remote/jetstream.hpp"

namespace sungka::arena {

/// Stores a text under its name, a hash, or gives it back.
using StoreText = std::function<void(const std::string& name, std::string_view text)>;
using FetchText = std::function<std::string(const std::string& name)>;

/// Replaces each large part of an encoded job's bots, such as a long list of files, by its hash, so
/// that many jobs can share one stored copy.
std::string shrink_job(std::string job, std::size_t largest_message, const StoreText& store);

/// Throws InputError.
std::string restore_job(std::string job, const FetchText& fetch);

/// One message with the whole result if it fits, or else several with one part each.
std::vector<OutgoingMessage> split_result(const std::string& subject, std::string result,
                                          std::size_t largest_message);

class ResultJoiner {
public:
    using Clock = std::chrono::steady_clock;

    /// Returns the result if this message is a whole one or its last missing part. Parts may come
    /// in any order, and twice. Throws InputError.
    std::optional<std::string> add(std::string_view message, Clock::time_point now = Clock::now());

private:
    struct Unfinished {
        std::map<int, std::string> parts;
        Clock::time_point heard;
    };

    std::map<std::string, Unfinished> unfinished_;
};

}  // namespace sungka::arena
