#include "arena/remote/nats_settings.hpp"

#include <charconv>

#include "engine/text.hpp"

namespace sungka::arena {
namespace {

std::string_view without_scheme(std::string_view url) {
    const std::size_t colon = url.find(':');
    const bool has_scheme = colon != std::string_view::npos && url.substr(colon).starts_with("://");
    return has_scheme ? url.substr(colon + 3) : url;
}

/// A % is kept unchanged unless two hexadecimal digits follow it.
std::string percent_decoded(std::string_view text) {
    std::string decoded;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char* const digits = text.data() + at + 1;
        unsigned char byte = 0;
        const bool is_escape = text[at] == '%' && at + 2 < text.size() &&
                               std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2;
        decoded += is_escape ? static_cast<char>(byte) : text[at];
        if (is_escape) at += 2;
    }
    return decoded;
}

}  // namespace

std::string NatsSettings::host_and_port() const {
    const std::size_t at = url.rfind('@');
    return at == std::string::npos ? std::string(without_scheme(url)) : url.substr(at + 1);
}

bool NatsSettings::has_tls_scheme() const {
    return lower_case(url).starts_with("tls://");
}

std::vector<NatsLogin> NatsSettings::logins() const {
    const std::size_t at = url.rfind('@');
    if (at == std::string::npos) return {NatsLogin{}};
    const std::string_view login = without_scheme(std::string_view(url).substr(0, at));
    const std::size_t colon = login.find(':');
    NatsLogin written{std::string(login.substr(0, colon))};
    NatsLogin decoded{percent_decoded(written.user)};
    if (colon != std::string_view::npos && colon + 1 < login.size()) {
        written.password = login.substr(colon + 1);
        decoded.password = percent_decoded(*written.password);
    }
    if (decoded == written) return {written};
    return {decoded, written};
}

}  // namespace sungka::arena
