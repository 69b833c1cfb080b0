/// Makes a sandboxed program's output safe to show.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace sungka::arena {

/// The lines of `output`, each printable. Java's notice of the sandbox's options is left out.
std::vector<std::string> printable_lines(std::string_view output);

/// Those lines as one text, each after `indent`.
std::string printable_text(std::string_view output, std::string_view indent = "");

}  // namespace sungka::arena
