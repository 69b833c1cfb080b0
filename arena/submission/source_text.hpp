/// Reads just enough of a program's source to know how to build and start it.
#pragma once

#include <string>
#include <string_view>

namespace sungka::arena {

/// Each comment in the style of C becomes one blank.
std::string without_comments(std::string_view source);

std::string without_blanks(std::string_view text);

/// Names are identifiers, so none can be mistaken for an option or a path. Each is empty if absent.
struct JavaOutline {
    std::string package;
    std::string public_type;
    std::string main_type;  ///< the outermost type around `void main(`
};

JavaOutline outline_java(std::string_view source);

}  // namespace sungka::arena
