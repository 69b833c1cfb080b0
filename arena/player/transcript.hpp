/// A log of every line between the arena and its bots, for debugging a bot.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "arena/base/files.hpp"

namespace spdlog {
class logger;
}

namespace sungka::arena {

/// Shared by all slots. When the file is full it is renamed once and begun again, so a flood of
/// output cannot fill the disk.
class Transcript {
public:
    enum class Direction : char { to_bot = '>', from_bot = '<', error_output = '!' };

    struct Speaker {
        std::string occasion;  ///< "game 12"
        std::string bot;
    };

    /// Called from every slot's thread.
    using ErrorSink = std::function<void(const Speaker&, std::string_view text)>;

    /// Writes no file. Use it when only `copy_errors_to` is needed.
    Transcript() = default;

    explicit Transcript(const std::string& path, Readers readers = Readers::anyone,
                        std::size_t largest_file = 64 << 20);

    void copy_errors_to(ErrorSink sink) { error_sink_ = std::move(sink); }

    /// `text` is any number of lines.
    void record(const Speaker& speaker, Direction direction, std::string_view text);

private:
    std::shared_ptr<spdlog::logger> logger_;
    ErrorSink error_sink_;
};

}  // namespace sungka::arena
