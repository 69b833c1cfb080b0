/// One-line messages on standard error, through spdlog. Control characters never reach it.
#pragma once

#include <string_view>

namespace sungka::arena::log {

void start();

void info(std::string_view message);
void warn(std::string_view message);
void error(std::string_view message);

/// Whether standard error is a terminal on which a line can be redrawn.
bool on_terminal();

/// Draws a line that the next message or status replaces. Only for a terminal.
void status(std::string_view line);

}  // namespace sungka::arena::log
