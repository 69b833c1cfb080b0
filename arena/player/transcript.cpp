#include "arena/player/transcript.hpp"

#include <fcntl.h>

#include <spdlog/logger.h>
#include <spdlog/sinks/rotating_file_sink.h>

#include "arena/base/display.hpp"
#include "arena/base/errors.hpp"

namespace sungka::arena {

Transcript::Transcript(const std::string& path, Readers readers, std::size_t largest_file) {
    spdlog::file_event_handlers events;
    events.before_open = [readers](const std::string& file) {
        open_file(file, O_WRONLY | O_CREAT, readers);
    };
    try {
        logger_ = std::make_shared<spdlog::logger>(
            "transcript", std::make_shared<spdlog::sinks::rotating_file_sink_mt>(path, largest_file,
                                                                                 1, false, events));
    } catch (const spdlog::spdlog_ex& error) {
        throw MachineError(error.what());
    }
    logger_->set_pattern("%T.%f %v");
}

void Transcript::record(const Speaker& speaker, Direction direction, std::string_view text) {
    if (error_sink_ && direction == Direction::error_output) error_sink_(speaker, text);
    if (!logger_) return;
    const std::string prefix =
        speaker.occasion + ' ' + printable(speaker.bot) + ' ' + static_cast<char>(direction) + ' ';
    while (!text.empty()) {
        const std::string_view line = text.substr(0, text.find('\n'));
        logger_->info(prefix + printable(line));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
    }
    // Flush now: if the bot hangs, the last line sent to it is the most useful one.
    if (direction == Direction::to_bot) logger_->flush();
}

}  // namespace sungka::arena
