#include "arena/server/server_options.hpp"

namespace sungka::arena {

ServerOptions read_server_options(const Settings& settings) {
    ServerOptions options{.public_url = settings.parsed("public-url", PublicUrl::parse)};
    const Setting* listen = settings.find("listen");
    if (listen == nullptr) return options;
    const std::string& text = listen->text();
    const std::size_t colon = text.rfind(':');
    if (colon == 0 || colon == std::string::npos) {
        throw InputError(listen->label() + " must be HOST:PORT, as in 127.0.0.1:8080, not " +
                         quote(text));
    }
    const bool has_brackets = text.starts_with('[') && text[colon - 1] == ']';
    options.host = has_brackets ? text.substr(1, colon - 2) : text.substr(0, colon);
    options.port = static_cast<int>(
        whole_number(listen->label() + "'s port", text.substr(colon + 1), 0, 65'535));
    return options;
}

}  // namespace sungka::arena
