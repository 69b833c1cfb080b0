#include "arena/server/welcome.hpp"

#ifdef SUNGKA_WITHOUT_CMARK

namespace sungka::arena {

std::string welcome_html(const std::string& text) {
    if (text.empty()) return "";
    std::string html = R"(<p class="as-typed">)";
    for (const char letter : text) {
        if (letter == '<') {
            html += "&lt;";
        } else if (letter == '&') {
            html += "&amp;";
        } else {
            html += letter;
        }
    }
    return html + "</p>";
}

}  // namespace sungka::arena

#else

#include <cmark.h>

#include <memory>

namespace sungka::arena {

// By default cmark leaves out raw HTML, and links that could run a script.
std::string welcome_html(const std::string& text) {
    const std::unique_ptr<char, decltype(&std::free)> html(
        cmark_markdown_to_html(text.data(), text.size(), CMARK_OPT_DEFAULT), std::free);
    return html.get();
}

}  // namespace sungka::arena

#endif
