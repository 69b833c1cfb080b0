/// The host's welcome, as the home page shows it.
#pragma once

#include <string>

namespace sungka::arena {

/// `text` is Markdown, or plain text in a build without cmark. The HTML can run no script.
std::string welcome_html(const std::string& text);

}  // namespace sungka::arena
