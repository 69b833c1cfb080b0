/// A log of every line between the arena and its bots, for debugging a bot.
#pragma once

#include <memory>
#include <string>
#include <string_view>

namespace spdlog {
class logger;
}

namespace sungka::arena {

/// Shared by all slots. When the file is full it is renamed once and begun again, so a flood
/// cannot fill the disk.
class Transcript {
public:
    enum class Direction : char { to_bot = '>', from_bot = '<', error_output = '!' };

    explicit Transcript(const std::string& path, std::size_t largest_file = 64 << 20);

    /// `text` is any number of lines.
    void record(std::string_view speaker, Direction direction, std::string_view text);

private:
    std::shared_ptr<spdlog::logger> logger_;
};

}  // namespace sungka::arena
