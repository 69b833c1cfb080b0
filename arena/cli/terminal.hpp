/// Standard output and standard error. No other folder writes to them.
#pragma once

#include <stdexcept>
#include <string_view>

namespace sungka::arena {

/// Thrown when the reader of standard output, such as `head`, has closed it.
class OutputClosed : public std::exception {};

/// Writes to standard output. `flush_output` makes sure that it all arrived.
void print(std::string_view text);
void flush_output();

/// Sends the log to standard error.
void start_logging();

/// Whether standard error is a terminal on which a line can be redrawn.
bool on_terminal();

/// Draws a line that the next message or status replaces. Only for a terminal.
void show_status(std::string_view line);

}  // namespace sungka::arena
